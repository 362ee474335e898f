extends: brioche-loaf
aka: [bread, greek easter bread]
cuisines: [greek]
title: "Tsoureki[ with {extra,puree:plural}]"
slots:
  cheese: null
  herb: null
  sugar: {amount: 1/2 cup}
  salt: [salt, 1/2 tsp]
  spice: {pick: [mahleb], optional: 1, amount: {mahleb: 2 tsp, default: 1 dose}}
  zest: {optional: 1}
  milk: {amount: {by: puree, none: 1/2 cup, default: 2 tbsp}}
  eggs: {amount: 2}
  butter: {amount: 5 tbsp}
  seeds: {pick: [sliced almond], optional: 1, amount: 2 tbsp}
steps:
  - {do: mix, add: [flour, grain, dry, yeast, spice, salt], then: "Add {milk,eggs,puree,sugar,zest,vanilla} and stir to a dough."}
  - {do: knead, join: true, minutes: 12, say: "Knead for 5 minutes, then work in {butter} and knead until smooth and elastic, about 7 minutes more.[ Knead in {extra,cheese,herb:!apple, pear, blueberry}.]"}
  - {do: rise, minutes: 120, join: true}
  - {do: rise, in: sheet, from: bowl, minutes: 45-60, work: 8, until: very puffy, before: "Roll the dough into three ropes.[ Flatten each, lay a share of {extra:=apple, pear, blueberry} down the middle and pinch it shut.] Braid them loosely and tuck the ends under. Lay the braid on {vessel} lined with parchment paper."}
  - {do: bake, minutes: 28-33, before: "[Brush with {wash}. ][Scatter with {seeds}.]", until: glossy and deep brown (190°F inside), then: "Cover loosely with foil if it darkens early."}
  - {do: cool, minutes: 45, where: "on {vessel:rack}"}
