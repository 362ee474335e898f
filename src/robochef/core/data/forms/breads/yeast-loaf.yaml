family: yeast_bread
aka: [bread, loaf, sandwich bread, white bread, milk bread]
means: {bread: []}
courses: [bread]
cuisines: [plain, american, british]
serves: 12
pan: [loaf, 9-by-5-inch]
baking: true
title: "Soft [{sweet:=honey, molasses, maple syrup} ][{extra,herb} |{whole:=whole wheat flour:if}Whole Wheat |{whole:=rye flour:if}Rye |{whole:=any oats} |Sandwich ]Loaf"
slots:
  flour: {as: dough_flour, amount: {by: whole, none: 3 1/2 cup, whole wheat flour: 2 cup, default: 2 3/4 cup}}
  whole: {pick: [whole wheat flour, oat], accept: [any oats, rye flour, cornmeal, wheat bran, wheat germ, oat bran, potato flake, semolina, _nutty_flour], optional: 0.6, amount: {whole wheat flour: 1 1/2 cup, any oats: 1 cup, default: 3/4 cup}}
  yeast: instant_yeast
  salt: [salt, 1 1/2 tsp]
  powder: {accept: [milk powder, vital wheat gluten, orange zest, chickpea flour, soy flour], optional: 0, amount: {orange zest: 2 tsp, chickpea flour: 1/4 cup, default: 2 tbsp}}
  sweet: {pick: {by: whole, none: [sugar], default: [honey, molasses]}, otherwise: [sugar], accept: [_table_syrup, malt syrup], amount: 2 tbsp}
  milk: {as: milk, accept: [any milk, buttermilk], optional: 1, amount: 2/3 cup, prep: lukewarm, quiet: true}
  water: {as: warm_water, amount: {by: milk, none: 1 1/4 cup, default: 2/3 cup}}
  butter: {as: melted_butter, accept: [any butter, shortening, lard, olive oil, canola oil], amount: 3 tbsp}
  extra: {pick: [sunflower seed, flaxseed, walnut], accept: [any nut, raisin, dried cranberry, sesame seed, poppy seed, caraway seed, fennel seed], optional: 0.3, room: 2, amount: {any seed_spice: 1 tbsp, flaxseed, sesame seed, poppy seed: 3 tbsp, default: 1/2 cup}}
  herb: {accept: [any woody_herb, dried rosemary, dried thyme, dried dill, dried oregano, italian seasoning, dill, cinnamon, cardamom], optional: 0, room: 2, amount: 1.5 dose}
steps:
  - {do: mix, add: [flour, whole, powder, yeast, herb, salt], then: "Add {water,milk,sweet,butter} and stir to a rough dough."}
  - {do: knead, then: "[Knead in {extra}.]"}
  - {do: rise, join: true}
  - {do: rise, in: pan, from: bowl, minutes: 40-50, until: it crowns 1 inch above the rim,
     before: "Grease {vessel}. Press the dough into a rectangle as wide as the pan is long, roll it up tightly and set it in, seam down."}
  - {do: bake, join: true, oven: 375, minutes: 35-40, until: deep golden and hollow-sounding (195°F inside)}
  - {do: cool, minutes: 60, say: "Turn out onto {vessel:rack} and cool for {time:exact} before slicing."}
