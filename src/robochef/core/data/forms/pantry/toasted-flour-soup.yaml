extends: hand-cut-noodles
family: soup
aka: [rivel soup, dumpling soup]
courses: [soup]
salt: 0.6
title: "{meat,seafood,shells,ready,cured,veg,cob,boiled,onion,tomato,leaves} Soup with Little Dumplings"
slots:
  flour: {amount: {by: meal, none: 3/4 cup, default: 1/2 cup}}
  meal: {amount: 1/4 cup}
  egg: {amount: 1}
  liquid: {amount: {by: egg, none: 1/4 cup, egg: 1 tbsp, default: 3 tbsp}}
  dough_salt: {amount: 1/4 tsp}
  oil: {amount: {by: veg, none: 1 tbsp, default: 2 tbsp}}
  butter: {amount: {by: cured, none: 3 tbsp, default: 1 tbsp}}
  roux: {pick: [flour], room: 0, amount: 2 tbsp}
  stock: {pick: {by: meat, none: [vegetable stock], default: [chicken stock]}, accept: [any stock], otherwise: [water], amount: {by: tomato, none: {by: milk, any milk, coconut milk, evaporated milk: 3 cup, default: 5 cup}, default: 3 1/2 cup}}
  shells: {accept: [clam, mussel], optional: 0, amount: 680 g}
  cob: {accept: [corn on the cob], optional: 0, amount: 3, prep: kernels cut off}
  cube: {accept: [any stock_cube], optional: 0}
  grain: {accept: [any rice, barley, farro, bulgur, millet, quinoa, oat], optional: 0, amount: 1/4 cup}
  fruit: null
  dried: null
  crumbs: null
  garlic: {amount: {garlic: {by: veg, none: {by: meat, none: 10, default: 3}, default: 3}, scallion: 12, ginger: 2 tbsp, default: 1 dose}}
  tomato: {accept: [any canned_tomato]}
  milk: {accept: [any milk, any cream, coconut milk, evaporated milk], optional: 0, amount: {any cream: 1/2 cup, default: 2 cup}}
  wine: {accept: [white wine, red wine, sherry, madeira, vermouth, shaoxing wine, sake, beer, orange juice]}
  ribbons: {same: egg, when: [egg = egg, not veg, not meat], amount: 2, prep: beaten}
  rind: null
  dough_fat: {pick: [butter], otherwise: [olive oil], room: 0, amount: 1 tbsp}
  seafood: {amount: 450 g, prep: {shrimp: "peeled and deveined, shells saved"}}
  paste: {amount: {tomato paste: 1/4 cup, default: 1.3 dose}}
  herb: {amount: 1.5 dose}
  veg: {reject: [_odd_vegetable, lima bean, collard greens, any salad_leaf, any cooking_leaf], pick: [mushroom, cabbage, zucchini]}
  leaves: {accept: [any cooking_leaf, arugula, watercress, pea shoot], reject: [_odd_vegetable], optional: 0, room: 2, amount: 140 g, cut: chopped}
steps:
  - {do: mix, work: 4, say: "Rub {dough_fat} into {flour,meal,dough_salt} in {vessel}, and stir in {egg,liquid} to make a soft, sticky dough. Cover and set aside."}
  - {do: simmer, in: saucepan, when: seafood = shrimp, finish: false, minutes: 18,
     say: "Toast the shells in {vessel} over medium-high heat until pink and fragrant, about 3 minutes. Add {stock}, simmer for 15 minutes and strain."}
  - {do: soak, add: soaked, heat: simmer, water_is: boiling, then: Chop very finely.}
  - {do: layer, add: cured, minutes: 4, until: browned at the edges}
  - {do: layer_meat, add: meat, before: null}
  - {do: layer, add: onion, minutes: {by: veg, none: {by: meat, none: {by: ready, none: {by: boiled, none: 25-30, default: 15}, default: 15}, default: 8-10}, default: 8}, until: {by: veg, none: soft and deep golden, default: golden}}
  - {do: layer, later: [veg, fruit], join: {by: onion, none: false, default: true}, level: medium-high,
     how: {any firm_veg, any hardy_leaf, carrot: with a splash of water whenever the pan looks dry, default: stirring only now and then},
     until: {any cooking_leaf, any salad_leaf, any hardy_leaf: tender and dry, any tomato: thick and jammy, any small_veg: just tender, default: tender and well browned},
     then: "[Sprinkle with {glaze} and stir for 1 minute to caramelize.]"}
  - {do: layer, add: [butter], finish: false, minutes: 5-7, say: "[{hot:if}Add {butter}|Heat {butter,oil} in {vessel} over medium heat], sprinkle in {roux} and stir until deep golden brown, {time}."}
  - {do: layer_bloom, add: [garlic, chile, soaked, spice, whole, woody, paste]}
  - {do: simmer, in: main_pan, from: saucepan, minutes: 15, until: "[{done}|slightly thickened]", join: true,
     say: "Stir in [{seafood:=shrimp:if}[{wine} and ]the shell broth|{wine,stock}] a little at a time, scraping the pot. Add {tomato,cube,cob,boiled,grain,sauce,table,sweet,salt,pepper} and simmer, partly covered, until {until}, {time}."}
  - {do: simmer, from: [bowl, plate], finish: false, minutes: 6,
     say: "[Add {meat,ready} and any juices. ]Drop in fingertip-size bits of the dough from a wet teaspoon and simmer until they float and are cooked in the middle, {time}."}
  - {do: wilt, add: leaves, until: just wilted, join: true}
  - {do: wilt, add: seafood, when: not shells, join: true}
  - {do: simmer, add: shells, always: false, minutes: 5, join: true, say: "Add {add,seafood}, cover and cook until the shells open[ and {seafood:ref} {seafood:is} opaque], {time}. Discard any that stay shut."}
  - {do: wilt, add: ribbons, finish: false, join: true, say: "Drizzle in {add} and leave to set, {time}."}
  - {do: do, say: "[Pick out {whole:ref}. ][Stir in {milk} and heat until steaming. ][Off the heat, stir in {cheese,soft,dollop,brine,herb,acid,zest,aroma}. ]Taste for salt, ladle into bowls[, top with {nuts}] and serve hot."}
vessels: {main_pan: [a large pot, the pot]}
