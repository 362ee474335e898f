family: cocktail
aka: [wine punch, punch, cocktail]
courses: [drink]
cuisines: [spanish, plain, british]
serves: 6
title: {by: cuisine, british: "[{fruit} ]Summer Cup", default: "[{wine:=white wine, sparkling wine:if}White |{wine:=rose wine:if}Pink ][{fruit:seed} ]Sangria"}
slots:
  wine: {pick: {by: cuisine, spanish: [red wine], default: [red wine, white wine]}, accept: [rose wine], star: true, quiet: true, amount: 3 cup}
  citrus: {pick: [orange], accept: [lemon, lime, blood orange, mandarin, grapefruit], optional: 1, room: 3, each: true, quiet: true, amount: 1, prep: halved and thinly sliced}
  fruit: {pick: {by: cuisine, british: [strawberry, cucumber], default: {by: wine, red wine: [apple], default: [peach, strawberry]}}, count: 1-2, accept: [any orchard_fruit, any stone_fruit, any berry, pineapple, mango, melon], reject: [acai], optional: 1, room: 3, amount: 250 g, cut: {any orchard_fruit: diced}}
  sugar: {as: dessert_sugar, accept: [honey, simple syrup], amount: 3 tbsp}
  spirit: {pick: [brandy], accept: [rum, orange liqueur, peach schnapps, _fruit_liqueur, port, sherry, sweet vermouth, vodka, gin, whiskey], optional: 1, room: 2, amount: 1/3 cup, quiet: true}
  juice: {pick: [orange juice], accept: [pineapple juice, cranberry juice, pomegranate juice, apple juice, lemonade, _bar_juice], optional: 1, amount: 3/4 cup}
  spice: {pick: {by: cuisine, british: [mint], default: {by: wine, red wine: [cinnamon stick]}}, accept: [mint, basil, star anise, clove, ginger], optional: 0.7, amount: 1 dose, cut: {ginger: sliced, default: ""}}
  fizz: {pick: {by: cuisine, british: [ginger ale], default: [club soda]}, accept: [lemon-lime soda, ginger ale, sparkling wine], optional: 1, amount: 1 cup, prep: chilled, quiet: true}
  ice: {pick: [ice], optional: 1, amount: 3 cup}
  sharp: {accept: [lemon juice, lime juice, any zest], optional: 0, amount: {any zest: 1 tsp, default: 2 tbsp}, quiet: true}
steps:
  - {do: mix, in: pitcher, work: 3, say: "Put {citrus,fruit} in {vessel} with {sugar} and press with a wooden spoon until juicy. Stir in {wine,spirit,juice,sharp,spice}."}
  - {do: chill, minutes: 120}
  - {do: serve, say: "[Add {fizz} and pour|Pour] into glasses[ over {ice}][, spooning some of {fruit:ref} into each]."}
