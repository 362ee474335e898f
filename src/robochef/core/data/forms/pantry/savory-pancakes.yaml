extends: stuffed-flatbreads
family: pancakes
courses: [breakfast, appetizer, side]
salt: 0.75
title: "{meat,seafood,ready,cured,veg,boiled,onion,cheese,garlic,chile,spice,herb,nuts:if}Crisp {meat,seafood,ready,cured,veg,boiled,onion,cheese,garlic,meal,herb,nuts} Pancakes"
slots:
  flour: {exact: false, amount: {by: meal, none: 1 1/2 cup, default: 3/4 cup}}
  meal: {amount: 3/4 cup}
  egg: {pick: [egg], optional: 0.9, amount: 2}
  liquid: {accept: [any milk, any buttermilk, club soda, beer], amount: {by: egg, none: 1 1/3 cup, default: 1 cup}}
  seafood: {size: 2.2}
  oil: {pick: [vegetable oil], amount: 1 tbsp}
  butter: {as: neutral_oil, amount: 1/4 cup, quiet: true}
  dollop: {pick: [yogurt, sour cream], accept: [_dollop], reject: [flavored yogurt], optional: 0.8, amount: 1/2 cup, quiet: true}
steps:
  - {do: whisk, in: bowl, minutes: 10, say: "Whisk {flour,meal,lift,dough_salt,egg,liquid} in {vessel} to a smooth, thick batter, and let it stand."}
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
  - {do: fry, in: nonstick, from: [bowl, main_pan], finish: false, minutes: 18-20,
     say: "Fold this into the batter. Heat a spoonful of {butter} in {vessel} over medium heat. Drop in 1/4 cup for each pancake, spread 1/4 inch thick and fry until crisp, brown and set in the middle, 3 to 4 minutes a side. Repeat with the rest, and serve hot[ with {dollop}]."}
