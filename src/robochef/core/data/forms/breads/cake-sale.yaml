family: quick_bread
aka: [savory loaf, savory cake]
courses: [bread, appetizer]
cuisines: [french]
serves: 8
pan: [loaf, 8-by-4-inch]
baking: true
title: "Cake Salé with {extra,cheese:plural}"
slots:
  extra: {pick: [ham, green olive], accept: [olive, cooked bacon, sun-dried tomato, roasted red pepper, walnut, hazelnut, pecan, zucchini, apple, pear, dried fig, prune, corn, scallion, smoked salmon], optional: 1, room: 3, star: true, amount: {any nut: 75 g, olive, sun-dried tomato, scallion: 85 g, default: 140 g},
          cut: {zucchini: grated and squeezed dry, corn: "", default: chopped}}
  cheese: {pick: [gruyere], accept: [_cheese], room: 2, star: true, amount: 115 g}
  grain: {accept: [whole wheat flour, any oats, cornmeal, semolina, _nutty_flour, chickpea flour, wheat germ, wheat bran, oat bran], optional: 0, amount: 1/3 cup}
  flour: {as: flour, amount: {by: grain, none: 1 1/2 cup, default: 1 1/4 cup}}
  powder: [baking powder, 2 tsp]
  salt: [salt, 1/4 tsp]
  pepper: {as: pepper, amount: 1/4 tsp}
  eggs: {as: eggs, exact: true, amount: 3}
  milk: {as: milk, accept: [any milk, any buttermilk, yogurt, sour cream, white wine], amount: 1/2 cup, quiet: true}
  oil: {as: melted_butter, pick: [olive oil], amount: 1/3 cup}
  mustard: {pick: [dijon mustard], optional: 1, amount: 2 tsp}
  herb: {pick: [chive, thyme], accept: [_european_herb, _cooking_herb], optional: 1, room: 2}
steps:
  - {do: grease, lining: line it with parchment paper}
  - {do: whisk, in: bowl, add: [eggs, milk, oil, mustard], then: "Stir in {flour,grain,powder,salt,pepper} just until smooth, and fold in {extra,cheese,herb}."}
  - {do: bake, in: pan, from: bowl, minutes: 45-55, before: "Scrape into {vessel}.", until: golden and a skewer comes out clean}
  - {do: cool, minutes: 20, where: "on {vessel:rack}", afterward: slice thickly}
