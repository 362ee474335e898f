extends: bread-hash
family: fried_rice
courses: [main, side, breakfast]
title: "Crisp-Fried {flour}[ with {meat,seafood,ready,cured,veg,boiled,egg,onion,cheese,garlic,spice,nuts}]"
slots:
  flour: {pick: [cooked rice], accept: [any cooked_grain], reject: [], quiet: false, amount: {by: course, side: 3 cup, default: 5 cup}, prep: cold}
  liquid: null
  tomato: null
  table: {accept: [pesto, chutney, peanut sauce], amount: 3 tbsp}
  dollop: {accept: [_dollop], amount: 1 cup}
  acid: {pick: [lime juice], optional: 1, quiet: true}
  cheese: {optional: 0}
steps:
  - {do: boil, in: saucepan, later: boiled, until: just tender, then: Drain and let steam dry.}
  - {do: soak, add: soaked, heat: simmer, water_is: boiling, then: Chop very finely.}
  - {do: layer, add: cured, minutes: 5, until: crisp at the edges}
  - {do: layer_meat, add: [meat, seafood]}
  - {do: layer, add: onion, minutes: {by: veg, none: {by: meat, none: {by: ready, none: {by: boiled, none: 25-30, default: 15}, default: 15}, default: 8-10}, default: 8}, until: {by: veg, none: soft and deep golden, default: golden}}
  - {do: layer, later: [veg, fruit], join: {by: onion, none: false, default: true}, level: medium-high,
     how: {any firm_veg, any hardy_leaf, carrot: with a splash of water whenever the pan looks dry, default: stirring only now and then},
     until: {any cooking_leaf, any salad_leaf, any hardy_leaf: tender and dry, any tomato: thick and jammy, any small_veg: just tender, default: tender and well browned},
     then: "[Sprinkle with {glaze} and stir for 1 minute to caramelize.]"}
  - {do: layer, add: [boiled, ready], finish: false, level: medium-high, minutes: {any potato, any root, any winter_squash, artichoke, any frying_cheese, any puree: 8-10, any cooked_shellfish: 1, default: 4},
     until: {any potato, any root, any winter_squash, artichoke, any frying_cheese: crisp and brown at the edges, any puree: darker and toasty, default: hot}}
  - {do: layer_bloom, add: [garlic, chile, soaked, whole, paste], join: {by: veg, none: {by: onion, none: false, default: true}, default: true}}
  - {do: layer_wine, add: wine}
  - {do: layer, add: flour, finish: false, minutes: 10-12,
     say: "[{hot:if}Scrape it all into a bowl, and add {butter} to {vessel}|Heat {butter,oil} in {vessel} over medium heat].[ Let {spice,woody} sizzle in it for 30 seconds.] Stir in {add}, press flat and leave undisturbed until steaming hot and deep golden underneath, {time}. Break into big, crusty pieces."}
  - {do: layer, from: plate, finish: false, minutes: 1,
     say: "[{cured,onion,veg,fruit,boiled,ready,garlic,chile,soaked,whole,paste,wine:if}Tip in what is in the bowl, with|Add] {meat,seafood,table,sauce,sweet,brine,dried,salt,pepper}. Toss until hot, {time}.[ Pick out {whole:ref}.][ Fold in {cheese,herb,acid,zest,aroma}.]"}
  - {do: fry, in: main_pan, add: egg, minutes: 4, say: "Divide among plates, and fry {add} in the same skillet until set, {time}."}
  - {do: serve, say: "Serve at once[, topped with {egg,soft,dollop,nuts}]."}
vessels: {main_pan: [a large nonstick skillet, the skillet]}
