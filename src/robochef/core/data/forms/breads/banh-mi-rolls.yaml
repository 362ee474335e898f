family: yeast_bread
aka: [rolls, bread, vietnamese baguettes]
courses: [bread]
cuisines: [vietnamese]
serves: 6
makes: "{6} rolls"
baking: true
title: "Crackly Bánh Mì Rolls"
slots:
  grain: {accept: [whole wheat flour, any oats, cornmeal, semolina, _nutty_flour, chickpea flour, wheat germ, wheat bran, oat bran], optional: 0, amount: 1/3 cup}
  flour: {as: dough_flour, amount: {by: grain, none: 3 cup, default: 2 2/3 cup}}
  yeast: {as: instant_yeast, amount: {fresh yeast: 15 g, default: 2 tsp}}
  sugar: {pick: [sugar], accept: [honey], amount: 2 tsp, quiet: true}
  salt: [salt, 1 1/4 tsp]
  eggs: {as: eggs, exact: true, optional: 1, amount: 1}
  water: {as: warm_water, accept: [any milk], amount: {by: eggs, none: 1 cup, default: 13 tbsp}, quiet: true}
  oil: {as: melted_butter, pick: [vegetable oil], amount: 1 tbsp}
  seeds: {accept: [sesame seed, poppy seed, parmesan, cheddar], optional: 0, amount: 3 tbsp}
steps:
  - {do: mix, add: [flour, grain, yeast, sugar, salt], then: "Add {water,eggs,oil} and stir to a dough."}
  - {do: knead, join: true, minutes: 12-15, until: a piece stretches thin enough to see light through}
  - {do: rise, minutes: 60}
  - {do: rise, in: sheet, from: bowl, minutes: 50-60, work: 10, until: more than doubled, before: "Cut into {6} pieces. Flatten each, roll it up tightly and taper the ends to make a 7-inch torpedo. Space them out on {vessel} lined with parchment paper."}
  - {do: bake, oven: 450, minutes: 18-20, until: golden and very light, before: "Slash each along its length and mist well with water.[ Sprinkle with {seeds}.] Put a metal pan of boiling water on the oven's lowest shelf for the first 8 minutes."}
  - {do: cool, minutes: 10, where: "on {vessel:rack}"}
