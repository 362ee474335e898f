extends: brioche-loaf
aka: [buns, rolls, chrik]
cuisines: [moroccan]
makes: "{10} buns"
title: "Krachel (Moroccan Sweet Rolls)[ with {extra,puree:plural}]"
slots:
  cheese: null
  herb: null
  sugar: {amount: 1/3 cup}
  spice: {pick: [anise seed], optional: 1, amount: {anise seed: 2 tsp, default: 1 dose}}
  vanilla: {pick: [orange blossom water], optional: 1, amount: {orange blossom water: 1 tbsp, default: 1 dose}}
  milk: {amount: {by: puree, none: 3/4 cup, default: 1/3 cup}}
  eggs: {amount: 1}
  butter: {amount: 5 tbsp}
  seeds: {pick: [sesame seed], optional: 1, amount: 2 tbsp}
steps:
  - {do: mix, add: [flour, grain, dry, yeast, spice, salt], then: "Add {milk,eggs,puree,sugar,zest,vanilla} and stir to a dough."}
  - {do: knead, join: true, minutes: 12, say: "Knead for 5 minutes, then work in {butter} and knead until smooth and elastic, about 7 minutes more.[ Knead in {extra,cheese,herb:!apple, pear, blueberry}.]"}
  - {do: rise, join: true}
  - {do: rise, in: sheet, from: bowl, minutes: 45, work: 8, until: puffy, before: "Shape into {10} balls[, sealing a share of {extra:=apple, pear, blueberry} inside each]. Flatten them slightly and space them out on {vessel} lined with parchment paper."}
  - {do: bake, oven: 375, minutes: 15-18, before: "[Brush with {wash}. ][Sprinkle thickly with {seeds}.]", until: well browned}
  - {do: cool, minutes: 15, where: "on {vessel:rack}"}
