extends: hand-cut-noodles
family: noodles
title:
  by: tomato
  none: "[{butter:=butter:if}Browned Butter|Skillet] {flour} with [{meat,seafood,ready,cured,veg,boiled,fruit,onion,table,egg,cheese,soft,paste}|{garlic,nuts,spice,woody,herb,chile,soaked,acid,zest,sauce,brine,dollop,whole,aroma}|Cracked Pepper]"
  any milk, any cream, evaporated milk: "Creamy Peppered {flour}[ with {meat,seafood,ready,cured,veg,boiled,onion,egg,cheese}]"
  default: "Skillet {flour} with {meat,seafood,ready,cured,veg,boiled,onion,tomato}"
slots:
  flour: {pick: [egg noodle], accept: [_pasta, any noodle, any small_pasta, any filled_pasta], reject: [shirataki noodle, pastina], exact: false, star: false, amount: {any filled_pasta, udon noodle, korean rice cake: 560 g, rice noodle, rice vermicelli, glass noodle: 280 g, default: 340 g}}
  butter: {star: true}
  egg: {accept: [], optional: 0, amount: 4, prep: beaten}
  meal: null
  liquid: null
  dough_salt: null
  oil: {pick: {by: flour, any noodle: [vegetable oil], default: [olive oil]}, amount: {by: veg, none: 1 tbsp, default: 2 tbsp}}
  tomato: {quiet: true}
steps:
  - {do: do, work: 5, say: "Put {vessel:pasta_pot} of salted water on to boil."}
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
  - {do: boil, add: flour, say: "Take the skillet off the heat. Cook {add} in the boiling water until barely tender, {time}. Save a mugful of the water, then drain."}
  - {do: fry, in: nonstick, add: egg, meanwhile: true, say: "Meanwhile, scramble {add} softly in {vessel} with a spoonful of fat from the other, about 2 minutes."}
  - {do: layer, from: [pasta_pot, plate], finish: false, minutes: 2,
     say: "Add {flour:ref} and a ladleful of the saved water to the skillet, then {egg,meat,seafood,table,sauce,sweet,brine,dried,salt}. Toss over medium-high heat until the sauce turns glossy and clings, {time}."}
  - {do: do, join: true, say: "[Pick out {whole:ref}. ][Off the heat, stir in {cheese,soft,dollop,herb,acid,zest,rind,aroma}, loosening with more of the water. ][Top with {nuts,crumbs} and serve|Serve] at once."}
