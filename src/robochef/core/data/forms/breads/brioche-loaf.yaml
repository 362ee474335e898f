family: yeast_bread
aka: [bread, brioche]
courses: [bread, breakfast]
cuisines: [french, cajun]
serves: 10
pan: [loaf, 9-by-5-inch]
baking: true
title: "[{extra,cheese,puree} |{sugar:=cane syrup} ]Brioche Nanterre"
slots:
  cheese: {accept: [gruyere, cheddar, parmesan, swiss cheese, manchego], optional: 0, star: true, amount: 100 g}
  herb: {accept: [chive, scallion, rosemary, thyme, parsley, dill], optional: 0, amount: 1 dose}
  extra: {accept: [_mix_in, apple, pear, blueberry, poppy seed, sunflower seed, pumpkin seed, sprinkle], reject: [trail mix, banana chip], optional: 0, room: 3, star: true,
          amount: {poppy seed: 2 tbsp, candied ginger, sprinkle: 1/3 cup, apple, pear: 150 g, default: 3/4 cup}, prep: {apple, pear: "peeled, cored and finely diced"}}
  puree: {accept: [banana, pumpkin puree, sweet potato puree, applesauce, mashed potato], optional: 0, star: true, amount: {banana: 1, default: 1/2 cup}, prep: {banana: well mashed}}
  grain: {accept: [whole wheat flour, any oats, cornmeal, semolina, _nutty_flour, chickpea flour, wheat germ, wheat bran, oat bran], optional: 0, amount: 1/2 cup}
  flour: {as: dough_flour, amount: {by: grain, none: 3 cup, default: 2 1/2 cup}}
  yeast: instant_yeast
  sugar: {as: dessert_sugar, pick: {by: cuisine, cajun: [cane syrup], default: [sugar]}, accept: [_table_syrup, molasses], amount: {by: cheese, none: 1/4 cup, default: 1 tbsp}}
  salt: [salt, 1 tsp]
  dry: {accept: [milk powder, cocoa powder], optional: 0, amount: 2 tbsp}
  spice: {as: warm_spice, optional: 0, when: not cheese}
  zest: {as: sweet_zest, optional: 0, when: not cheese}
  vanilla: {as: plain_vanilla, accept: [any extract], optional: 0, amount: 1 dose}
  milk: {as: milk, accept: [any milk, any buttermilk, yogurt, sour cream, evaporated milk, cream, orange juice], amount: {by: puree, none: {by: sugar, any syrup: 1/4 cup, default: 1/3 cup}, default: 1 tbsp}, prep: lukewarm, quiet: true}
  eggs: {as: eggs, exact: true, star: true, amount: {by: puree, none: 3, default: 2}}
  butter: {as: soft_butter, amount: 10 tbsp}
  wash: {pick: [egg yolk], exact: true, optional: 1, room: 0, amount: 1, prep: beaten with a few drops of water}
  seeds: {accept: [sesame seed, turbinado sugar], optional: 0, amount: 1 tbsp}
steps:
  - {do: mix, add: [flour, grain, dry, yeast, spice, salt], then: "Add {milk,eggs,puree,sugar,zest,vanilla} and stir to a dough."}
  - {do: knead, join: true, minutes: 15, say: "Knead for 5 minutes, in a stand mixer if you have one. Work in {butter} a spoonful at a time, and knead until glossy and elastic, 10 minutes more.[ Knead in {extra,cheese,herb:!apple, pear, blueberry}.]"}
  - {do: rise, minutes: 90, work: 60, then: "Press it flat and refrigerate for 1 hour, so that it is firm enough to shape."}
  - {do: rise, in: pan, from: bowl, minutes: 60-90, work: 5, until: it reaches the rim, before: "Grease {vessel}. Shape the dough into {8} tight balls[, sealing a share of {extra:=apple, pear, blueberry} inside each,] and set them in it in two rows."}
  - {do: bake, minutes: 32-38, before: "[Brush with {wash}. ][Sprinkle with {seeds}.]", until: deep brown (190°F inside), then: "Cover loosely with foil if it darkens early."}
  - {do: cool, minutes: 45, say: "Turn out onto {vessel:rack} and cool for {time:exact}."}
