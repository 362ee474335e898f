extends: hand-cut-noodles
family: noodles
title: "Skillet {flour} with [{meat,seafood,ready,cured,veg,boiled,fruit,onion,tomato,table,egg,cheese,soft,paste}|{garlic,nuts,spice,woody,herb,chile,soaked,acid,zest,sauce,brine,dollop,whole,aroma}|{butter:=butter:if}Butter and Cracked Pepper|Cracked Pepper]"
slots:
  flour: {pick: [egg noodle], accept: [_pasta, any noodle, any small_pasta, any filled_pasta], reject: [shirataki noodle, pastina], exact: false, star: false, amount: {any filled_pasta, udon noodle, korean rice cake: 560 g, default: 340 g}}
  butter: {star: true}
  egg: {accept: [], optional: 0, amount: 4, prep: beaten}
  meal: null
  liquid: null
  dough_salt: null
steps:
  - {do: do, work: 5, say: "Put {vessel:pasta_pot} of salted water on to boil."}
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
  - {do: boil, add: flour, say: "Cook {add} in the boiling water until just tender, {time}. Save a mugful of the water, then drain."}
  - {do: fry, in: nonstick, add: egg, meanwhile: true, say: "Meanwhile, scramble {add} softly in {vessel}, about 2 minutes."}
  - {do: layer, from: [pasta_pot, plate], finish: false, minutes: 2,
     say: "[{hot:if}Add {butter} to {vessel}|Heat {butter,oil} in {vessel} until [{butter:=butter:if}golden and nutty|hot]. Take off the heat for a minute], then[{hot:if}| add] {flour:ref} and a ladleful of the saved water. Add {egg,meat,table,sauce,sweet,brine,dried,salt,pepper} and toss over medium heat until glossy, {time}."}
  - {do: do, join: true, say: "[Pick out {whole:ref}. ][Off the heat, stir in {cheese,soft,dollop,herb,acid,zest,aroma}, loosening with more of the water. ][Top with {nuts,crumbs} and serve|Serve] at once."}
