extends: hand-cut-noodles
family: porridge
aka: [savory porridge]
courses: [side, main, breakfast]
salt: 0.5
title: "Soft {flour} with [{meat,seafood,ready,cured,veg,boiled,fruit,onion,cheese,soft,egg,nuts,garlic,spice,woody,herb}|{butter:=butter:if}Browned Butter|Cracked Pepper]"
slots:
  flour:
    pick: [polenta, barley]
    accept: [any rice, any grain, any cornmeal, any oats, any lentil, orzo]
    reject: [wild rice, wheat berry, sorghum, instant rice]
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
  butter: {amount: 3 tbsp, star: true}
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
  - {do: layer, later: [veg, fruit], until: {any cooking_leaf, any salad_leaf: wilted, default: tender and any liquid has cooked away}, join: true}
  - {do: layer_bloom, add: [garlic, chile, soaked, spice, whole, woody, paste]}
  - {do: layer_wine, add: wine}
  - {do: layer_simmer, add: tomato, minutes: {any canned_tomato: 12-15, default: 3}, finish: false, until: thickened, always: false, join: true}
  - {do: layer, add: [boiled, ready], finish: false, minutes: 3, until: hot, join: true}
  - {do: layer, add: seafood, until: just opaque, join: true}
  - {do: layer, from: plate, finish: false, minutes: 2, join: true,
     say: "[{hot:if}Add {meat,butter,sauce,sweet,brine,dried,salt} and toss until hot|Cook {butter,oil,sauce,sweet,brine,dried,salt} in {vessel} over medium heat until foaming and fragrant], {time}.[ Pick out {whole:ref}.]"}
  - {do: fry, in: nonstick, add: egg, minutes: 4, say: "Fry {add} in {vessel}, with a spoonful of fat from the pan, until set, {time}."}
  - {do: do, in: dutch_oven, say: "Beat {cheese,soft,table,dollop,acid,zest,pepper} into the pot. Spoon into bowls and top with all that is in the skillet[, then {egg,nuts,crumbs,herb,aroma}]."}
