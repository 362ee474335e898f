extends: hand-pies
aka: [savory tart, vegetable galette]
courses: [main, appetizer, side]
title: "{veg,boiled,ready,meat,onion,soft:if}Rustic {veg,boiled,ready,cured,meat,onion,cheese,soft} Tart"
slots:
  flour: {amount: {by: meal, none: 1 1/2 cup, default: 1 1/4 cup}}
  meal: {amount: 1/4 cup}
  liquid: {amount: 1/4 cup}
  butter: {amount: 1/2 cup}
  seafood: null
  meat: {accept: [any mince, any sausage, chicken thigh]}
  ready: {accept: [any jarred_veg, cooked chicken, pumpkin puree, sauerkraut, tuna, white bean]}
  veg: {pick: [mushroom, zucchini, chard, fennel], cut: {any small_veg, frozen spinach: "", cherry tomato: halved, any tomato, any cooking_leaf, any hardy_leaf, any salad_leaf: chopped, broccoli, cauliflower: cut into small florets, default: thinly sliced}}
steps:
  - {do: rub_in, with: [flour, meal, lift, dough_salt], add: butter, then: "Stir in {liquid} and press into a disk."}
  - {do: chill, minutes: 30, join: true, say: "Wrap and refrigerate for at least 30 minutes, while you make the filling."}
  - {do: boil, in: saucepan, later: boiled, until: tender, then: Drain well.}
  - {do: soak, add: soaked, heat: simmer, water_is: boiling, then: Chop very finely.}
  - {do: layer, add: cured, minutes: 4, until: browned at the edges}
  - {do: layer_meat, add: meat, before: null}
  - {do: layer, add: onion, minutes: {by: veg, none: {by: meat, none: 18-20, default: 6-8}, default: 5}, until: {by: veg, none: soft and golden, default: softened}}
  - {do: layer, later: [veg, fruit], join: {by: onion, none: false, default: true},
     until: {any cooking_leaf, any salad_leaf: wilted and dry, any tomato: thick and jammy, any small_veg: just tender, default: tender and lightly browned}}
  - {do: layer_bloom, add: [garlic, chile, soaked, spice, whole, woody, paste], join: {by: veg, none: {by: onion, none: false, default: true}, default: true}}
  - {do: layer, add: [tomato, wine], minutes: {any canned_tomato: 10-12, default: 3-4}, finish: false, until: almost dry, join: {by: veg, none: {by: onion, none: false, default: true}, default: true}}
  - {do: layer, add: [boiled, ready], finish: false, minutes: 3, until: hot,
     how: "[{add:=any potato, any root, any winter_squash, any canned_bean, any lentil:if}crushing with a fork|stirring]"}
  - {do: do, in: main_pan, from: plate, work: 10, rest: "{meat,seafood,cheese,soft,sauce,table,sweet,brine,dried,nuts,crumbs,herb,acid,zest,aroma,salt,pepper}",
     say: "[Pick out {whole:ref}. ][{hot:if}Cool for 10 minutes, then stir in {rest}|Mix {rest} with {oil} in a bowl]."}
  - {do: do, in: sheet, from: [bowl, main_pan], work: 8,
     say: "Roll the dough into a round 1/8 inch thick on parchment paper and slide it onto {vessel}. Spread on the filling, leaving a 2-inch border, and fold the border up in pleats.[ Brush it with {egg}.]"}
  - {do: bake, oven: 400, minutes: 30-35, how: on a low rack, until: the crust is deep golden, then: Cool for 10 minutes and cut into wedges.}
