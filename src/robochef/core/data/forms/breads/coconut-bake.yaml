family: quick_bread
aka: [roast bake, johnny cake]
courses: [bread, breakfast]
cuisines: [caribbean]
serves: 8
baking: true
title: "Trinidad [{mash,savory:1} and ]Coconut Bake"
slots:
  mash: {accept: [pumpkin puree, sweet potato puree, mashed potato], optional: 0, star: true, amount: 1/2 cup}
  savory: {accept: [any melting_cheese, parmesan, scallion, chive, thyme, corn, cooked bacon], optional: 0, room: 3, each: true, star: true, amount: {scallion: 3, chive, thyme: 1 dose, default: 85 g}}
  grain: {accept: [whole wheat flour, any oats, cornmeal, semolina, _nutty_flour, chickpea flour, wheat germ, wheat bran, oat bran], optional: 0, amount: 1/2 cup}
  flour: {as: flour, star: true, amount: {by: grain, none: 3 cup, default: 2 1/2 cup}}
  coconut: {pick: [fresh coconut], accept: [any coconut], star: true, quiet: true, amount: 3/4 cup}
  powder: [baking powder, 1 tbsp]
  yeast: {accept: [yeast], optional: 0, star: true, amount: {fresh yeast: 7 g, default: 1 tsp}}
  sugar: {pick: [brown sugar], accept: [sugar, honey], amount: 1 tbsp, quiet: true}
  salt: [salt, 1 tsp]
  butter: {as: cold_butter, amount: 3 tbsp}
  milk: {pick: [coconut milk], accept: [any milk, any buttermilk], amount: {by: mash, none: {coconut milk: 1 1/4 cup, default: 1 cup}, default: {coconut milk: 3/4 cup, default: 2/3 cup}}, quiet: true}
steps:
  - {do: rub_in, with: [flour, grain, powder, yeast, sugar, salt], add: butter, until: no lumps remain, then: "Stir in {coconut,savory,milk,mash}."}
  - {do: knead, join: true, minutes: 3, until: just smooth}
  - {do: rest, minutes: {by: yeast, none: 30, default: 60}, join: true, say: "Cover and rest for {time:exact}."}
  - {do: bake, in: sheet, from: bowl, oven: 400, minutes: 25-30, until: golden and hollow-sounding, before: "Pat into a round 3/4 inch thick on {vessel} lined with parchment paper. Prick all over with a fork and mark into {8} wedges."}
  - {do: cool, minutes: 10, where: under a towel, afterward: break apart and eat warm}
