family: cocktail
aka: [cocktail, pimms]
courses: [drink]
cuisines: [british]
title: "English Summer Cup with {fruit,mixer:plural}"
slots:
  spirit: {pick: [gin], accept: [vodka, rum, brandy, whiskey], star: true, amount: 1/2 cup}
  wine: {pick: [sweet vermouth], accept: [vermouth, port, sherry, red wine], amount: 1/2 cup}
  liqueur: {pick: [orange liqueur], accept: [_fruit_liqueur, campari], optional: 1, amount: 1/4 cup}
  fruit: {pick: [strawberry], accept: [_bar_fruit, apple, pear], reject: [cucumber], room: 3, star: true, amount: {passion fruit: 2, default: 200 g}}
  cucumber: {pick: [cucumber], optional: 1, amount: 100 g, cut: thinly sliced}
  mixer: {accept: [_bar_juice, tea], optional: 0, amount: 3/4 cup, prep: chilled}
  juice: {pick: [lemon juice], accept: [lime juice], optional: 1, amount: 2 tbsp, quiet: true}
  herb: {pick: [mint], accept: [basil, lemon balm], optional: 1, amount: 1/4 cup, cut: ""}
  fizz: {pick: [lemon-lime soda, ginger ale], accept: [any soda, lemonade, sparkling wine], reject: [cola, root beer], amount: 2 1/2 cup, prep: chilled}
  ice: {pick: [ice], optional: 1, amount: 3 cup}
steps:
  - {do: mix, in: pitcher, add: [spirit, wine, liqueur, mixer, juice, fruit, cucumber, herb]}
  - {do: chill, minutes: 30, join: true}
  - {do: serve, say: "Add {ice,fizz}, stir once and pour into tall glasses, spooning some of {fruit:ref} into each."}
