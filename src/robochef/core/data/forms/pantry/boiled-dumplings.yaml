extends: stuffed-flatbreads
family: dumplings
aka: [vareniki, pelmeni]
courses: [main, appetizer]
salt: 0.7
title: "{meat,seafood,ready,veg,boiled,soft,onion:if}{meat,seafood,ready,cured,veg,boiled,soft,onion} Dumplings[{butter:=butter:if} in Browned Butter]"
slots:
  lift: null
  butter: {amount: 1/4 cup, prep: ""}
  oil: {amount: 1 tbsp}
  meat: {prep: {any mince: "", any sausage: casings removed, tofu: drained and crumbled, default: finely chopped}}
  onion: {cut: finely chopped}
  dollop: {pick: [sour cream], accept: [_dollop], reject: [flavored yogurt, clotted cream], optional: {by: sauce, none: {by: paste, none: 0.8}}, amount: 1/2 cup, quiet: true}
steps:
  - {do: knead, in: bowl, minutes: 6, work: 3,
     say: "Mix {flour,meal,dough_salt} in {vessel}, stir in {egg,liquid} and knead until smooth, {time}. Cover and let rest for 30 minutes."}
  - {do: rest, minutes: 15, say: ""}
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
  - {do: do, in: pasta_pot, from: [bowl, main_pan], work: 25,
     say: "Roll the dough out 1/16 inch thick and cut {28} rounds, 3 inches across, rerolling the scraps. Put a scant tablespoon of filling on each, fold over and pinch tightly shut."}
  - {do: boil, finish: false, minutes: 8, say: "Boil in two batches in {vessel} of salted water, for 3 minutes after they float. Lift out and drain."}
  - {do: fry, in: main_pan, from: pasta_pot, finish: false, minutes: 5,
     say: "Heat {butter} in a clean large skillet over medium heat[{butter:=butter:if} until it smells nutty]. Add the dumplings and turn until golden in spots, about 3 minutes. Serve hot[ with {dollop}]."}
