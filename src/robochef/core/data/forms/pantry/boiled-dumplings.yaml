extends: stuffed-flatbreads
family: dumplings
aka: [vareniki, pelmeni]
courses: [main]
salt: 0.6
title: "{meat,seafood,ready,veg,boiled,soft,onion:!any tomato:if}{meat,seafood,ready,cured,veg,boiled,soft,onion} Dumplings[{butter:=butter:if} in Browned Butter]"
slots:
  lift: null
  butter: {amount: 1/4 cup, prep: ""}
  meat: {accept: [any mince, any sausage, chicken thigh, pork chop, pork loin, tofu], prep: {any mince: "", any sausage: casings removed, tofu: drained and crumbled, default: minced}}
  onion: {cut: finely chopped}
  dollop: {pick: [sour cream], accept: [_dollop], reject: [flavored yogurt, clotted cream], optional: {by: sauce, none: {by: paste, none: 0.8}}, amount: 1/2 cup, quiet: true}
  dough_oil: null
  binder: {when: [not cheese, not soft, not boiled, not table, not tomato, not seafood, not meat, not veg = any tomato, "not ready = any canned_bean, any puree, mashed potato, any cooked_shellfish, any smoked_fish, any canned_fish"]}
  juices: {pick: [water], room: 0, when: ["meat = any mince, any poultry_cut, any chop, pork loin"], amount: 1/4 cup}
steps:
  - {do: knead, before: "[{binder:if}Set aside 1 tablespoon of {flour:ref} for the filling.]",
     in: bowl, minutes: 6, work: 3,
     say: "Mix {flour,meal,dough_salt} in {vessel}, stir in {egg,liquid} and knead until smooth, {time}. Cover and let rest for 30 minutes."}
  - {do: rest, minutes: 15, say: ""}
  - {do: boil, in: saucepan, later: boiled, until: just tender, then: Drain and let steam dry.}
  - {do: soak, add: soaked, heat: simmer, water_is: boiling, then: Chop very finely.}
  - {do: layer, add: cured, minutes: 5, until: crisp at the edges}
  - {do: layer, add: onion, minutes: {by: veg, none: {by: meat, none: {by: ready, none: {by: boiled, none: 25-30, default: 15}, default: 15}, default: 8-10}, default: 8}, until: {by: veg, none: soft and deep golden, default: golden}}
  - {do: layer, later: [veg, fruit], join: {by: onion, none: false, default: true}, level: medium-high,
     how: {any firm_veg, any hardy_leaf, carrot: with a splash of water whenever the pan looks dry, default: stirring only now and then},
     until: {any cooking_leaf, any salad_leaf, any hardy_leaf: tender and dry, any tomato: thick and jammy, any small_veg: just tender, default: tender and well browned},
     then: "[Sprinkle with {glaze} and stir for 1 minute to caramelize.]"}
  - {do: layer_bloom, add: [garlic, chile, soaked, spice, whole, woody, paste], join: {by: veg, none: {by: onion, none: false, default: true}, default: true}}
  - {do: layer, add: [tomato, wine], minutes: {any canned_tomato: 10-12, default: 3-4}, finish: false, until: thick, join: {by: veg, none: {by: onion, none: false, default: true}, default: true}}
  - {do: layer, add: boiled, when: "ready = any cooked_shellfish, any smoked_fish, any canned_fish", finish: false, minutes: 3, until: dry, how: crushing with a fork}
  - {do: layer, add: [boiled, ready], when: "not ready = any cooked_shellfish, any smoked_fish, any canned_fish", finish: false, minutes: 5, until: hot and catching a little,
     how: "[{add:=any potato, any root, any winter_squash, any canned_bean, any lentil:if}crushing with a fork|stirring]", then: "[Beat in {rich}.]"}
  - {do: layer, add: binder, finish: false, minutes: 3,
     say: "{hot:if}Over medium heat, stir in [{binder_fat} and ]the reserved {flour:bare} for 1 minute. Add {binder}, scrape up the browned bits and simmer until thick and clinging, about 2 minutes."}
  - {do: do, in: main_pan, from: plate, work: 10,
     rest: {by: ready, any cooked_shellfish, any smoked_fish, any canned_fish: "{ready,rich,meat,seafood,cheese,soft,sauce,table,sweet,brine,dried,nuts,crumbs,herb,acid,zest,aroma,salt,pepper}",
            default: "{meat,seafood,cheese,soft,sauce,table,sweet,brine,dried,nuts,crumbs,herb,acid,zest,aroma,salt,pepper}"},
     say: "[Pick out {whole:ref}. ][{hot:if}Let it cool, then stir in {rest}|For the filling, mix {rest} with {oil} in a bowl].[ Beat in {juices} until sticky, which keeps it juicy.]"}
  - {do: do, in: pasta_pot, from: [bowl, main_pan], work: 25,
     say: "Roll the dough out 1/16 inch thick and cut {28} rounds, 3 inches across, rerolling the scraps. Put a scant tablespoon of filling on each, fold over and pinch tightly shut."}
  - {do: boil, finish: false, minutes: {by: meat, none: 6, default: 8}, pace: {by: meat, none: 1, default: 0.4},
     say: "Boil in two batches in {vessel} of salted water, for [{meat,seafood:if}5 minutes after they float, until cooked through|3 minutes after they float]. Lift out and drain."}
  - {do: fry, in: main_pan, from: pasta_pot, finish: false, minutes: 5,
     say: "Heat {butter} in a clean large skillet over medium heat[{butter:=butter:if} until it smells nutty]. Fry the dumplings in it, in two batches, until crisp and golden on one side, about 3 minutes, and spoon what is left in the pan over them. Serve hot[ with {dollop}]."}
