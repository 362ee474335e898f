extends: hand-pies
aka: [savory tart, vegetable galette]
courses: [main]
title: "{veg,boiled,ready,onion,soft:if}Rustic {veg,boiled,ready,cured,meat,onion,cheese,soft} Tart"
slots:
  flour: {amount: {by: meal, none: 1 1/2 cup, default: 1 1/4 cup}}
  meal: {amount: 1/4 cup}
  liquid: {amount: 1/4 cup}
  butter: {amount: 1/2 cup}
  seafood: null
  meat: {accept: [any mince, any sausage, chicken thigh]}
  ready: {accept: [any jarred_veg, cooked chicken, pumpkin puree, sauerkraut, tuna, white bean]}
  veg: {pick: [mushroom, zucchini, chard, fennel], cut: {any small_veg, frozen spinach: "", asparagus, green bean: cut into 2-inch lengths, cherry tomato: halved, any tomato, any cooking_leaf, any hardy_leaf, any salad_leaf: chopped, broccoli, cauliflower: cut into small florets, default: thinly sliced}}
  juices: null
  binder: {when: [meat, not cheese, not soft, not boiled, not table, not tomato, not veg = any tomato]}
  rich: {when: not ready = tuna}
  crumbs: {prep: ""}
  crumb_fat: {pick: [olive oil], room: 0, when: crumbs, amount: 1 tbsp}
steps:
  - {do: rub_in, before: "[{binder:if}Set aside 1 tablespoon of {flour:ref} for the filling.]",
     with: [flour, meal, lift, dough_salt], add: butter, then: "Stir in {liquid}, pat out and fold in thirds twice, for flaky layers."}
  - {do: chill, minutes: 30, join: true, say: "Wrap and refrigerate for at least 30 minutes, while you make the filling."}
  - {do: boil, in: saucepan, later: boiled, until: just tender, then: Drain and let steam dry.}
  - {do: soak, add: soaked, heat: simmer, water_is: boiling, then: Chop very finely.}
  - {do: layer, add: cured, minutes: 5, until: crisp at the edges}
  - {do: layer_meat, add: meat, before: null}
  - {do: layer, add: onion, minutes: {by: veg, none: {by: meat, none: {by: ready, none: {by: boiled, none: 25-30, default: 15}, default: 15}, default: 8-10}, default: 8}, until: {by: veg, none: soft and deep golden, default: golden}}
  - {do: layer, later: [veg, fruit], join: {by: onion, none: false, default: true}, level: medium-high,
     how: {any firm_veg, any hardy_leaf, carrot: with a splash of water whenever the pan looks dry, default: stirring only now and then},
     until: {any cooking_leaf, any salad_leaf, any hardy_leaf: tender and dry, any tomato: thick and jammy, any small_veg: just tender, default: tender and well browned},
     then: "[Sprinkle with {glaze} and stir for 1 minute to caramelize.]"}
  - {do: layer_bloom, add: [garlic, chile, soaked, spice, whole, woody, paste], join: {by: veg, none: {by: onion, none: false, default: true}, default: true}}
  - {do: layer, add: [tomato, wine], minutes: {any canned_tomato: 10-12, default: 3-4}, finish: false, until: thick, join: {by: veg, none: {by: onion, none: false, default: true}, default: true}}
  - {do: layer, add: [boiled, ready], finish: false, minutes: 5, until: hot and catching a little,
     how: "[{add:=any potato, any root, any winter_squash, any canned_bean, any lentil:if}crushing with a fork|stirring]", then: "[Beat in {rich}.]"}
  - {do: layer, add: binder, finish: false, minutes: 3,
     say: "{hot:if}Over medium heat, stir in [{binder_fat} and ]the reserved {flour:bare} for 1 minute. Add {binder}, scrape up the browned bits and simmer until thick and clinging, about 2 minutes."}
  - {do: do, in: main_pan, from: plate, work: 10, rest: "{meat,seafood,cheese,soft,sauce,table,sweet,brine,dried,nuts,herb,acid,zest,aroma,salt,pepper}",
     say: "[Pick out {whole:ref}. ][{hot:if}Let it cool, then stir in {rest}|For the filling, mix {rest} with {oil} in a bowl]."}
  - {do: do, in: sheet, from: [bowl, main_pan], work: 8,
     say: "Roll the dough into a round 1/8 inch thick on parchment paper and slide it onto {vessel}. Spread on the filling, leaving a 2-inch border, and fold the border up in pleats.[ Brush it with {egg}.][ Toss {crumbs} with {crumb_fat} and scatter over the filling.]"}
  - {do: bake, oven: 400, minutes: 35-40, how: on a low rack, until: the crust is deep golden, then: Cool for 10 minutes and cut into wedges.}
