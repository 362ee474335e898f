extends: stuffed-flatbreads
family: savory_pie
aka: [hand pie, pasty, pasties]
courses: [appetizer, main]
salt: 0.75
title: "{meat,seafood,ready,cured,veg,boiled,cheese,soft,onion:!any cured, any hard_cheese:if}Flaky {meat,seafood,ready,cured,veg,boiled,cheese,soft,onion} Hand Pies"
slots:
  flour: {amount: {by: meal, none: 2 cup, default: 1 2/3 cup}}
  egg: {pick: [egg], optional: 0.9, prep: beaten}
  liquid: {accept: [any milk, any buttermilk], amount: 6 tbsp, prep: ice-cold}
  butter: {as: cold_butter, amount: 10 tbsp, quiet: true}
  oil: {amount: 1 tbsp}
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
  - {do: do, in: sheet, from: [bowl, main_pan], work: 15,
     say: "Cut the dough into {8} pieces and roll each into a 6-inch round. Divide the filling among them, wet the edges, fold over and crimp with a fork."}
  - {do: bake, oven: 400, minutes: 25-30, before: "Set on {vessel} lined with parchment paper[, brush with {egg}] and cut a slit in each.", until: deep golden,
     then: Cool for 10 minutes before serving.}
