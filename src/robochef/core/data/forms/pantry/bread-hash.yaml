extends: hand-cut-noodles
family: hash
aka: [migas]
courses: [breakfast, main]
title: "Crisp {flour} Hash with {meat,seafood,ready,cured,veg,boiled,egg,onion,cheese,garlic,tomato,table}"
slots:
  flour:
    pick: [country bread]
    accept: [any bread, any tortilla, any flatbread, roll, stuffing mix]
    reject: [raisin bread, pizza crust]
    exact: false
    amount: 225 g
    prep: {stuffing mix: "", default: torn into bite-size pieces}
  liquid: {accept: [any milk, any buttermilk, any stock], amount: {by: flour, stuffing mix: 1 1/2 cup, any bread, roll: 1/2 cup, default: 1/4 cup}}
  butter: {amount: 1/4 cup}
  egg: {accept: [], optional: {by: course, side: 0, default: 0.9}, amount: 4}
  tomato: {accept: [any canned_tomato, salsa], amount: 1 cup}
  wine: {accept: [white wine, sherry], amount: 1/4 cup}
  table: {accept: [pesto, chutney, romesco, tahini], amount: 3 tbsp}
  dollop: {accept: [any yogurt], prep: ""}
  pepper: {amount: 1/2 tsp}
  meal: null
  dough_salt: null
  crumbs: null
  rind: null
  oil: {amount: 1 tbsp}
steps:
  - {do: boil, in: saucepan, later: boiled, until: just tender, then: Drain and let steam dry.}
  - {do: soak, add: soaked, heat: simmer, water_is: boiling, then: Chop very finely.}
  - {do: toss, minutes: 10, say: "Toss {flour} with {liquid} in {vessel} and leave to soften for {time:exact}."}
  - {do: fry, in: nonstick, from: bowl, finish: false, minutes: 10-12,
     say: "Heat {butter} in {vessel} over medium heat. Fry the pieces, turning now and then, until golden and crisp outside but still soft within, {time}."}
  - {do: layer, add: cured, minutes: 5, until: crisp at the edges}
  - {do: layer_meat, add: [meat, seafood]}
  - {do: layer, add: onion, minutes: {by: veg, none: {by: meat, none: {by: ready, none: {by: boiled, none: 25-30, default: 15}, default: 15}, default: 8-10}, default: 8}, until: {by: veg, none: soft and deep golden, default: golden}}
  - {do: layer, later: [veg, fruit], join: {by: onion, none: false, default: true}, level: medium-high,
     how: {any firm_veg, any hardy_leaf, carrot: with a splash of water whenever the pan looks dry, default: stirring only now and then},
     until: {any cooking_leaf, any salad_leaf, any hardy_leaf: tender and dry, any tomato: thick and jammy, any small_veg: just tender, default: tender and well browned},
     then: "[Sprinkle with {glaze} and stir for 1 minute to caramelize.]"}
  - {do: layer, add: [boiled, ready], finish: false, level: medium-high, minutes: {any potato, any root, any winter_squash, artichoke, any frying_cheese, any puree: 8-10, any cooked_shellfish: 1, default: 4},
     until: {any potato, any root, any winter_squash, artichoke, any frying_cheese: crisp and brown at the edges, any puree: darker and toasty, default: hot}}
  - {do: layer_bloom, add: [garlic, chile, soaked, spice, whole, woody, paste], join: {by: veg, none: {by: onion, none: false, default: true}, default: true}}
  - {do: layer_wine, add: wine}
  - {do: layer_simmer, add: tomato, minutes: {any canned_tomato: 12-15, default: 3}, finish: false, until: thickened, always: false}
  - {do: layer, from: [nonstick, plate], finish: false, minutes: 1,
     say: "[{hot:if}Tip in {flour:ref} and add|Drizzle with {oil} and add] {meat,seafood,table,sauce,sweet,brine,dried,salt,pepper}. Toss until hot, {time}.[ Pick out {whole:ref}.][ Fold in {cheese,herb,acid,zest,aroma}.]"}
  - {do: fry, in: nonstick, add: egg, minutes: 4, say: "Divide among plates, and fry {add} in the greasy skillet until set, {time}."}
  - {do: serve, say: "Serve at once[, topped with {egg,soft,dollop,nuts}]."}
vessels: {main_pan: [a second large skillet, the skillet]}
