extends: hand-cut-noodles
family: porridge
aka: [savory porridge]
courses: [side, main, breakfast]
salt: 0.45
title: "{flour,meat,seafood,ready,cured,veg,boiled,onion,cheese,egg,garlic,woody,herb:!any oats:if}[[{flour:=any oats:if}Slow-Stirred|Creamy] {flour} with {meat,seafood,ready,cured,veg,boiled,fruit,onion,cheese,soft,egg,spoonful,nuts,garlic,spice,woody,herb}|Creamy {flour:!any oats} with [{butter:=butter:if}Peppered Browned Butter|Cracked Pepper]]"
slots:
  flour:
    pick: [polenta]
    accept: [short-grain rice, arborio rice, paella rice, sticky rice, jasmine rice, brown rice, any grain, any cornmeal, any oats, any lentil]
    reject: [wheat berry, instant rice, basmati rice, parboiled rice]
    exact: false
    star: false
    quiet: false
    room: 3
    amount: {any oats: 2 cup, default: {by: course, side: 1 cup, default: 1 1/4 cup}}
  meal: {accept: [wheat germ, oat bran], amount: 1/4 cup}
  dough_salt: {amount: {by: liquid, water: 3/4 tsp, default: 1/8 tsp}}
  liquid: {pick: {by: flour, any oats: [water], default: [vegetable stock]}, otherwise: [water], accept: [any stock, water], amount: {by: milk, none: {by: flour, any oats: 4 cup, default: {by: course, side: 4 cup, default: 5 cup}}, default: {by: flour, any oats: 2 1/2 cup, default: 3 cup}}}
  milk: {accept: [any milk, coconut milk, half-and-half], optional: 0, amount: {by: flour, any oats: 1 1/2 cup, default: 2 cup}, quiet: true}
  egg: {accept: [egg], optional: 0, amount: 4}
  oil: {amount: {by: onion, none: 1 tbsp, default: 2 tbsp}}
  butter: {star: true, amount: {by: cured, none: 3 tbsp, default: 1 tbsp}}
  boiled: {reject: [any lentil, spaghetti squash, carrot, breadfruit, burdock]}
  tomato: {accept: [any canned_tomato, any cream], amount: {any cream: 1/2 cup, default: 1 1/2 cup}}
  rind: null
  spoonful: {accept: [tzatziki, raita, salsa, guacamole], optional: 0, amount: 1 cup}
  toasting: {pick: [butter], otherwise: [olive oil], room: 0, amount: 2 tbsp}
  onion: {amount: {by: veg, none: {by: meat, none: 450 g, default: 200 g}, default: 200 g}}
steps:
  - {do: toast, in: dutch_oven, add: [flour, meal], minutes: 3, say: "Heat {toasting} in {vessel} over medium heat, add {add} and stir until toasty, {time}."}
  - {do: simmer, in: dutch_oven, minutes: {by: flour, any oats, semolina: 6, polenta, grits: 35-40, arborio rice, paella rice: 18-20, default: 25}, pace: 1.1, unattended: true, join: true,
     say: "Gradually stir in {liquid,milk,dough_salt}. Simmer gently, stirring often and adding hot water if it stiffens, until soft and creamy, {time}."}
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
  - {do: layer, add: butter, finish: false, minutes: {by: butter, butter: 3, default: 1},
     until: {by: veg, any cooking_leaf, any salad_leaf, any hardy_leaf, any tomato, any small_veg: sizzling, default: "[{butter:=butter:if}it foams, browns and smells nutty|sizzling]"},
     say: "[{hot:if}Turn the heat to medium, add {butter} and cook|Heat {butter,oil} in {vessel} over medium heat] until {until}, {time}."}
  - {do: layer_bloom, add: [garlic, chile, soaked, spice, whole, woody, paste, pepper], minutes: {by: paste, tomato paste: 3, default: {by: garlic, garlic, any scallion: 2, default: 1}}}
  - {do: layer_wine, add: wine}
  - {do: layer_simmer, add: tomato, minutes: {any canned_tomato: 12-15, default: 3}, finish: false, until: thickened, always: false}
  - {do: layer, from: plate, add: [meat, seafood, sauce, sweet, brine, dried, salt], finish: false, minutes: 1, join: true, say: "Stir in {add} and take off the heat.[ Pick out {whole:ref}.]"}
  - {do: fry, in: nonstick, add: egg, minutes: 4, say: "Fry {add} in {vessel}, with a spoonful of fat from the pan, until set, {time}."}
  - {do: do, in: dutch_oven,
     say: "[Beat {cheese,soft,table,dollop,acid,zest} into {flour:ref}|Beat {flour:ref} hard for a minute]. Ladle into bowls and spoon over everything from the skillet, sizzling hot.[ Finish with {egg,spoonful,nuts,crumbs,herb,aroma}.]"}
