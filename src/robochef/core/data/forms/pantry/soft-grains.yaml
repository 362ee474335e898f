extends: hand-cut-noodles
family: porridge
aka: [savory porridge]
courses: [side, main, breakfast]
salt: 0.5
title: "Slow-Stirred {flour} with [{meat,seafood,ready,cured,veg,boiled,fruit,onion,cheese,soft,egg,nuts,garlic,spice,woody,herb}|{oil:=butter:if}Browned Butter|Cracked Pepper]"
slots:
  flour:
    pick: [polenta]
    accept: [any rice, any grain, any cornmeal, any oats, any lentil]
    reject: [wheat berry, instant rice]
    exact: false
    star: false
    quiet: false
    room: 3
    amount: {any oats: 2 cup, default: 1 1/4 cup}
  meal: {accept: [wheat germ, oat bran], amount: 1/4 cup}
  dough_salt: {amount: 3/4 tsp}
  liquid: {accept: [any stock], amount: {by: milk, none: {by: flour, any oats: 4 cup, default: 5 cup}, default: {by: flour, any oats: 2 1/2 cup, default: 3 1/2 cup}}}
  milk: {accept: [any milk, coconut milk, half-and-half], optional: 0, amount: 1 1/2 cup}
  egg: {accept: [egg], optional: 0, amount: 4}
  oil: {pick: [butter], otherwise: [olive oil], accept: [_cooking_fat], exact: true, star: true, amount: {by: cured, none: 3 tbsp, default: 1 tbsp}}
  butter: {amount: 1 tbsp}
  boiled: {reject: [any lentil, spaghetti squash, carrot, breadfruit, burdock]}
  tomato: {accept: [any canned_tomato, any cream], amount: {any cream: 1/2 cup, default: 1 1/2 cup}}
steps:
  - {do: simmer, in: dutch_oven, minutes: {by: flour, any oats, semolina: 6, default: 25}, pace: 1.2, unattended: true,
     say: "Bring {liquid,milk,dough_salt} to a simmer in {vessel} and stir in {flour,meal}. Cook over low heat, stirring often and adding hot water if it stiffens, until soft and creamy, {time}."}
  - {do: boil, in: saucepan, later: boiled, until: tender, then: Drain well.}
  - {do: soak, add: soaked, heat: simmer, water_is: boiling, then: Chop very finely.}
  - {do: layer, add: cured, minutes: 4, until: browned at the edges}
  - {do: layer_meat, add: meat, before: null}
  - {do: layer, add: onion, minutes: {by: veg, none: {by: meat, none: 18-20, default: 6-8}, default: 5}, until: {by: veg, none: soft and golden, default: softened}}
  - {do: layer, later: [veg, fruit], join: {by: onion, none: false, default: true},
     until: {any cooking_leaf, any salad_leaf: wilted and dry, any tomato: thick and jammy, any small_veg: just tender, default: tender and lightly browned}}
  - {do: layer_bloom, add: [garlic, chile, soaked, spice, whole, woody, paste], join: {by: veg, none: {by: onion, none: false, default: true}, default: true}}
  - {do: layer_wine, add: wine}
  - {do: layer_simmer, add: tomato, minutes: {any canned_tomato: 12-15, default: 3}, finish: false, until: thickened, always: false}
  - {do: layer, add: [boiled, ready], finish: false, minutes: {any potato, any root, any winter_squash, any frying_cheese: 6-8, any cooked_shellfish: 1, default: 3},
     until: {any potato, any root, any winter_squash, any frying_cheese: golden at the edges, default: hot}}
  - {do: layer, add: seafood, until: just opaque}
  - {do: layer, from: plate, finish: false, minutes: 3,
     say: "[{hot:if}|Heat {oil} in a small skillet over medium heat until [{oil:=butter:if}golden brown and nutty|hot], {time}. ]Stir in {meat,sauce,sweet,brine,dried,salt}.[ Pick out {whole:ref}.]"}
  - {do: fry, in: nonstick, add: egg, minutes: 4, say: "Fry {add} in {vessel}, with a spoonful of fat from the pan, until set, {time}."}
  - {do: do, in: dutch_oven, say: "Beat {butter,cheese,soft,table,dollop,acid,zest,pepper} into {flour:ref}. Ladle into bowls and spoon the hot topping over.[ Finish with {egg,nuts,crumbs,herb,aroma}.]"}
