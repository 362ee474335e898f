family: flatbread
aka: [manoushe, manakeesh, zaatar bread]
courses: [bread, breakfast]
cuisines: [middle_eastern]
serves: 6
makes: "{6} flatbreads"
baking: true
title: "{zaatar,cheese} Manakish"
vessels: {sheets: [two oiled baking sheets, the sheets]}
slots:
  cheese: {pick: [halloumi], accept: [feta, mozzarella, any melting_cheese, goat cheese, parmesan], optional: 0.4, room: 2, star: true, amount: 170 g, cut: {feta, goat cheese: crumbled, default: grated}}
  zaatar: {pick: ["za'atar"], star: true, amount: {by: cheese, none: 1/3 cup, default: 3 tbsp}}
  grain: {accept: [whole wheat flour, any oats, cornmeal, semolina, _nutty_flour, chickpea flour, wheat germ, wheat bran, oat bran], optional: 0, amount: 1/2 cup}
  flour: {as: dough_flour, amount: {by: grain, none: 3 cup, default: 2 1/2 cup}}
  yeast: {as: instant_yeast, amount: {fresh yeast: 12 g, default: 1 1/2 tsp}}
  sugar: {pick: [sugar], accept: [honey], amount: 2 tsp, quiet: true}
  salt: [salt, 1 tsp]
  water: {as: warm_water, accept: [any milk, any buttermilk], quiet: true}
  yogurt: {accept: [yogurt, egg], optional: 0, amount: {egg: 1, default: 3 tbsp}, quiet: true}
  oil: {as: olive_oil, amount: 2 tbsp}
  top_oil: {same: oil, amount: {by: cheese, none: 1/3 cup, default: 1/4 cup}}
  veg: {accept: [tomato, onion, scallion, olive, bell pepper, garlic, sesame seed, pine nut, walnut, thyme, oregano, rosemary], optional: 0, room: 3, each: true, amount: {tomato, onion, bell pepper: 100 g, default: 0.8 dose}, cut: {tomato, onion, bell pepper, olive: finely chopped}, size: 0.3}
  fresh: {pick: [mint], accept: [parsley, arugula, basil], optional: 0.7, amount: 1/4 cup, cut: torn}
steps:
  - {do: mix, add: [flour, grain, yeast, sugar, salt], then: "Add {water,yogurt,oil} and stir to a soft dough."}
  - {do: knead, join: true}
  - {do: rise, minutes: 60}
  - {do: do, in: sheets, from: bowl, work: 15, say: "Divide into {6} balls, roll each into a 7-inch round and lay them on {vessel}. Dimple with your fingertips. Stir {zaatar} with {top_oil} and spread it on[, then scatter with {cheese,veg}]."}
  - {do: bake, oven: 475, minutes: 8-10, work: 8, how: a sheet at a time, until: golden at the edges but still soft enough to fold, then: "[Scatter with {fresh}. ]Eat warm."}
