extends: hand-cut-noodles
family: soup
aka: [rivel soup, dumpling soup]
courses: [soup]
salt: 0.6
title: "{meat,seafood,ready,cured,veg,cob,boiled,onion,tomato,cheese,soft,garlic,paste,table,woody,herb,spice,egg,wine,milk,meal,grain} Soup with Little Dumplings"
slots:
  flour: {amount: {by: meal, none: 1 cup, default: 3/4 cup}}
  meal: {amount: 1/4 cup}
  egg: {amount: 1}
  liquid: {amount: {by: egg, none: 1/3 cup, egg: 2 tbsp, default: 1/4 cup}}
  dough_salt: {amount: 1/4 tsp}
  oil: {amount: 1 tbsp}
  butter: {amount: 3 tbsp}
  roux: {pick: [flour], room: 0, amount: 3 tbsp}
  stock: {pick: {by: meat, none: [vegetable stock], default: [chicken stock]}, accept: [any stock], otherwise: [water], amount: {by: tomato, none: {by: milk, any milk, coconut milk, evaporated milk: 3 1/2 cup, default: 5 1/2 cup}, default: 4 cup}}
  cob: {accept: [corn on the cob], optional: 0, amount: 3, prep: kernels cut off}
  cube: {accept: [any stock_cube], optional: 0}
  grain: {accept: [any rice, barley, farro, bulgur, millet, quinoa, oat], optional: 0, amount: 1/4 cup}
  fruit: null
  dried: null
  crumbs: null
  garlic: {amount: {garlic: {by: veg, none: {by: meat, none: 10, default: 3}, default: 3}, scallion: 6, ginger: 2 tbsp, default: 1 dose}}
  tomato: {accept: [any canned_tomato]}
  milk: {accept: [any milk, any cream, coconut milk, evaporated milk], optional: 0, amount: {any cream: 1/2 cup, default: 2 cup}}
  wine: {accept: [white wine, red wine, sherry, madeira, vermouth, shaoxing wine, sake, beer]}
  ribbons: {same: egg, when: [egg = egg, not veg, not meat], amount: 2, prep: beaten}
steps:
  - {do: mix, work: 4, say: "Stir {flour,meal,dough_salt,egg,liquid} in {vessel} to a stiff, sticky dough. Cover and set aside."}
  - {do: soak, add: soaked, heat: simmer, water_is: boiling, then: Chop very finely.}
  - {do: layer, add: cured, minutes: 4, until: browned at the edges}
  - {do: layer_meat, add: meat, before: null}
  - {do: layer, add: onion, minutes: {by: veg, none: {by: meat, none: 18-20, default: 6-8}, default: 5}, until: {by: veg, none: soft and golden, default: softened}}
  - {do: layer, later: [veg, fruit], join: {by: onion, none: false, default: true},
     until: {any cooking_leaf, any salad_leaf: wilted and dry, any tomato: thick and jammy, any small_veg: just tender, default: tender and lightly browned}}
  - {do: layer, add: [butter], finish: false, minutes: 4-5, say: "[{hot:if}Add {butter}|Heat {butter,oil} in {vessel} over medium heat], sprinkle in {roux} and stir until golden brown, {time}."}
  - {do: layer_bloom, add: [garlic, chile, soaked, spice, whole, woody, paste]}
  - {do: simmer, in: main_pan, minutes: 12, until: "[{done}|slightly thickened]", join: true,
     say: "Stir in {wine,stock} a little at a time. Add {tomato,cube,cob,boiled,grain,sauce,table,sweet,salt,pepper} and simmer, partly covered, until {until}, {time}."}
  - {do: simmer, from: [bowl, plate], finish: false, minutes: 6,
     say: "[Add {meat,ready}. ]Drop in marble-size bits of the dough from a wet teaspoon and simmer until they float and are cooked in the middle, {time}."}
  - {do: wilt, add: seafood, join: true}
  - {do: wilt, add: ribbons, finish: false, join: true, say: "Drizzle in {add} and leave to set, {time}."}
  - {do: do, say: "[Pick out {whole:ref}. ][Stir in {milk} and heat until steaming. ][Off the heat, stir in {cheese,soft,dollop,brine,herb,acid,zest,aroma}. ]Ladle into bowls[ and top with {nuts}]."}
vessels: {main_pan: [a large pot, the pot]}
