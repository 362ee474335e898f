extends: stuffed-flatbreads
family: savory_pie
aka: [hand pie, pasty, pasties]
courses: [main]
salt: 0.6
title: "{meat,seafood,ready,cured,veg,boiled,cheese,soft,onion:!any cured, any hard_cheese, any tomato:if}Flaky {meat,seafood,ready,cured,veg,boiled,cheese,soft,onion} Hand Pies"
slots:
  flour: {amount: {by: meal, none: 2 cup, default: 1 2/3 cup}}
  egg: {pick: [egg], optional: 0.9, prep: beaten}
  liquid: {accept: [any milk, any buttermilk], amount: 6 tbsp, prep: ice-cold}
  butter: {as: cold_butter, amount: 10 tbsp, quiet: true}
  dough_oil: null
  meat: {reject: [lamb chop, veal chop, t-bone steak, beef patty, cube steak], prep: {any mince: "", any sausage: casings removed, tofu: drained and crumbled, any steak: cut into 1/4-inch dice, default: cut into 1/2-inch dice}}
  binder: {when: [not cheese, not soft, not boiled, not table, not tomato, not seafood, not veg = any tomato, "not ready = any canned_bean, any puree, mashed potato, any cooked_shellfish, any smoked_fish, any canned_fish", not meat = any steak]}
  juices: {same: butter, when: meat = any steak, amount: 2 tbsp, prep: cubed and chilled}
  rich: {prep: {butter: cubed and chilled}}
  binder_fat: {prep: cubed and chilled}
steps:
  - {do: rub_in, before: "[{binder:if}Set aside 1 tablespoon of {flour:ref} for the filling.]",
     with: [flour, meal, lift, dough_salt], add: butter, then: "Stir in {liquid}, pat out and fold in thirds twice, for flaky layers."}
  - {do: chill, minutes: 30, join: true, say: "Wrap and refrigerate for at least 30 minutes, while you make the filling."}
  - {do: boil, in: saucepan, later: boiled, until: just tender, then: Drain and let steam dry.}
  - {do: soak, add: soaked, heat: simmer, water_is: boiling, then: Chop very finely.}
  - {do: layer, add: cured, minutes: 5, until: crisp at the edges}
  - {do: layer_meat, add: meat, before: null, when: not meat = any steak}
  - {do: layer, add: onion, minutes: {by: veg, none: {by: meat, none: {by: ready, none: {by: boiled, none: 25-30, default: 15}, default: 15}, default: 8-10}, default: 8}, until: {by: veg, none: soft and deep golden, default: golden}}
  - {do: layer, later: [veg, fruit], join: {by: onion, none: false, default: true}, level: medium-high,
     how: {any firm_veg, any hardy_leaf, carrot: with a splash of water whenever the pan looks dry, default: stirring only now and then},
     until: {any cooking_leaf, any salad_leaf, any hardy_leaf: tender and dry, any tomato: thick and jammy, any small_veg: just tender, default: tender and well browned},
     then: "[Sprinkle with {glaze} and stir for 1 minute to caramelize.]"}
  - {do: layer_bloom, add: [garlic, chile, soaked, spice, whole, woody, paste], join: {by: veg, none: {by: onion, none: false, default: true}, default: true}}
  - {do: layer, add: [tomato, wine], minutes: {any canned_tomato: 10-12, default: 3-4}, finish: false, until: thick, join: {by: veg, none: {by: onion, none: false, default: true}, default: true}}
  - {do: layer, add: boiled, when: "ready = any cooked_shellfish, any smoked_fish, any canned_fish", finish: false, minutes: 3, until: dry, how: crushing with a fork}
  - {do: layer, add: [boiled, ready], when: "not ready = any cooked_shellfish, any smoked_fish, any canned_fish", finish: false, minutes: 5, until: hot and catching a little,
     how: "[{add:=any potato, any root, any winter_squash, any canned_bean, any lentil:if}crushing with a fork|stirring]", then: "[Beat in {rich}.]"}
  - {do: layer, add: binder, finish: false, minutes: 3,
     say: "{hot:if}Over medium heat, stir in [{binder_fat} and ]the reserved {flour:bare} for 1 minute. Add {binder}, scrape up the browned bits and simmer until thick and clinging, about 2 minutes."}
  - {do: do, in: main_pan, from: plate, work: 10,
     rest: {by: ready, any cooked_shellfish, any smoked_fish, any canned_fish: "{ready,rich,meat,seafood,cheese,soft,sauce,table,sweet,brine,dried,nuts,crumbs,herb,acid,zest,aroma,salt,pepper}",
            default: "{meat,seafood,cheese,soft,sauce,table,sweet,brine,dried,nuts,crumbs,herb,acid,zest,aroma,salt,pepper}"},
     say: "[Pick out {whole:ref}. ][{hot:if}Let it cool, then stir in {rest}|For the filling, mix {rest} with {oil} in a bowl]."}
  - {do: do, in: sheet, from: [bowl, main_pan], work: 15, size: {by: course, appetizer: "{16} pieces and roll each into a 4-inch", default: "{8} pieces and roll each into a 6-inch"},
     say: "Cut the dough into {size} round. Divide the filling among them[, dot with {juices}], wet the edges, fold over and crimp with a fork."}
  - {do: bake, oven: 400, minutes: {by: course, appetizer: 22-25, default: 28-32}, before: "Set on {vessel} lined with parchment paper[, brush with {egg}] and cut a slit in each.", until: deep golden,
     then: Cool for 10 minutes before serving.}
