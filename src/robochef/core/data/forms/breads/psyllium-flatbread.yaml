# A yeast bread for those who avoid gluten: psyllium holds the dough together.
extends: flatbread
aka: [naan]
means: {naan: [indian]}
cuisines: [plain, indian, middle_eastern, greek]
makeshift: true
title: {by: cuisine, indian: "Gluten-Free [{garlic} |{spice:1} ]Naan", default: "Gluten-Free [{garlic,spice,herb} ]Skillet Flatbreads"}
slots:
  flour: {pick: [gluten-free flour blend], accept: [], reject: [], amount: 2 1/2 cup, quiet: true}
  whole: null
  psyllium: {pick: [psyllium husk], amount: 2 tbsp, quiet: true}
  yeast: {amount: {fresh yeast: 17 g, default: 2 1/4 tsp}}
  salt: {amount: 1 tsp}
  egg: {pick: [egg], exact: true, optional: 1, amount: 1}
  yogurt: {optional: 1}
  water: {amount: {by: yogurt, none: {by: egg, none: 1 1/3 cup, default: 1 cup}, default: {by: egg, none: 1 cup, default: 3/4 cup}}}
steps:
  - {do: mix, add: [flour, psyllium, yeast, sugar, salt], work: 4, then: "Add {water,yogurt,egg,oil} and beat for 2 minutes to a soft, sticky dough."}
  - {do: rise, minutes: 60, until: puffy, join: true}
  - {do: do, work: 10, say: "With wet hands, divide into {8} pieces. Pat each into an oval 1/4 inch thick on its own square of parchment paper."}
  - {do: fry, in: heavy_skillet, from: bowl, minutes: 5, work: 30, finish: false,
     say: "Heat {vessel} over medium heat. Flip one in and peel off the paper. Cover and cook until puffed and spotted brown, 2 to 3 minutes a side. Repeat, stacking them under a towel."}
  - {do: melt, say: "[Warm {finish_fat} with {garlic,spice} for 1 minute and brush it over them|Brush with {finish_fat}].[ Sprinkle with {herb}.]"}
