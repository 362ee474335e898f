family: cocktail
aka: [cocktail]
courses: [drink]
cuisines: [spanish]
title: "[{fruit,mixer} ]Agua de Valencia"
slots:
  orange: {pick: [orange juice], star: true, quiet: true, amount: 1 1/2 cup, prep: freshly squeezed}
  mixer: {accept: [_bar_juice], reject: [orange juice], optional: 0, amount: 1/2 cup}
  fruit: {accept: [_bar_fruit, apple, pear], reject: [orange, cucumber], optional: 0, room: 2, star: true, amount: {passion fruit: 2, default: 170 g}}
  spirit: {pick: [gin, vodka], accept: [any spirit], count: 2, star: true, amount: 3 fl oz}
  liqueur: {accept: [_fruit_liqueur, vermouth, sweet vermouth, campari, sherry], optional: 0, amount: 3 tbsp}
  juice: {accept: [any citrus_juice], optional: 0, amount: 2 tbsp}
  sweet: {pick: [sugar], accept: [_bar_syrup], reject: [rock sugar], amount: 2 tbsp, quiet: true}
  herb: {accept: [mint, basil, rosemary, cinnamon stick], optional: 0, amount: 0.5 dose, cut: ""}
  wine: {pick: [sparkling wine], star: true, quiet: true, amount: 2 cup, prep: "such as cava, well chilled"}
  ice: {pick: [ice], optional: 1, amount: 2 cup}
steps:
  - {do: mix, in: pitcher, say: "Stir {orange,mixer,spirit,liqueur,juice,sweet} in {vessel} to dissolve.[ Add {fruit,herb} and bruise with the spoon.]"}
  - {do: chill, minutes: 60, join: true}
  - {do: serve, say: "Pour in {wine} slowly, stir once and serve in wide glasses[ over {ice}]."}
