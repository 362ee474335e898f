extends: brioche-loaf
aka: [bread, coca de sant joan]
courses: [bread, breakfast, dessert]
cuisines: [spanish]
title: "Catalan Coca with [{fruit,extra,puree:plural}|{seeds:plural}|{top}]"
slots:
  cheese: null
  herb: null
  extra: {accept: [_mix_in]}
  sugar: {amount: 1/3 cup}
  spice: {pick: [anise seed], optional: 1}
  zest: {optional: 1}
  milk: {amount: {by: puree, none: 3/4 cup, default: 1/3 cup}}
  eggs: {amount: 1}
  butter: {pick: [olive oil], amount: 1/4 cup, prep: {any oil: "", default: softened}}
  seeds: {pick: [pine nut], accept: [sliced almond, sesame seed], optional: 1, amount: 1/4 cup}
  fruit: {pick: [apricot, cherry], accept: [_baking_fruit], reject: [_unbakeable_fruit], optional: {by: extra, none: {by: puree, none: 0.6, default: 0}, default: 0}, room: 2, star: true, amount: 300 g, cut: {any orchard_fruit: thinly sliced}}
  top: {pick: [sugar], room: 0, amount: 3 tbsp}
  dusting: seed_dusting
steps:
  - {do: mix, add: [flour, grain, dry, yeast, spice, salt], then: "Add {milk,eggs,puree,sugar,zest,vanilla} and stir to a dough."}
  - {do: knead, join: true, minutes: 12, say: "Knead for 5 minutes, then work in {butter} and knead until smooth and elastic, about 7 minutes more.[ Knead in {extra,cheese,herb}.]"}
  - {do: rise, join: true}
  - {do: rise, in: sheet, from: bowl, minutes: 45, work: 5, until: puffy, before: "Roll into a long oval 1/2 inch thick and lay it on {vessel} lined with parchment paper."}
  - {do: bake, oven: 375, minutes: 20-25, before: "[Brush with {wash}. ][Press in {fruit}. ]Sprinkle with {seeds,top}.", until: golden and cooked in the center}
  - {do: cool, minutes: 20, where: "on {vessel:rack}", afterward: "[dust with {dusting} and ]cut into strips"}
