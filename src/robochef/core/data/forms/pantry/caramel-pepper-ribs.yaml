family: braise
courses: [main, appetizer]
salt: 0.55
title: "Sticky [{juice}|Caramel] and Pepper {meat:plural}"
vessels: {main_pan: [a wide heavy pot, the pot]}
slots:
  meat:
    pick: [baby back rib, pork belly, chicken wing]
    accept: [any ribs, pork shoulder, bone-in chicken thigh, chicken drumstick, chicken leg]
    star: true
    amount: {by: course, appetizer: {pork belly, pork shoulder: 450 g, default: 700 g}, default: {pork belly, pork shoulder: 800 g, default: 1200 g}}
    cut: {any ribs: cut into single ribs, chicken leg: split at the joint, pork belly, pork shoulder: cut into 1 1/2-inch chunks}
  sausage: {accept: [any smoked_sausage, chorizo], reject: [hot dog, mexican chorizo, soy chorizo], optional: 0, amount: 115 g, cut: cut into thick rounds}
  oil: {as: neutral_oil, amount: 1 tbsp, quiet: true}
  sugar: {pick: [sugar], accept: [palm sugar, rock sugar], amount: {by: course, appetizer: 2 tbsp, default: 3 tbsp}, quiet: true}
  garlic: {pick: [garlic, ginger], accept: [any aromatic, shallot, any fresh_chile], optional: 1, room: 3, each: true}
  spice: {accept: [star anise, cinnamon stick, five-spice powder, sichuan peppercorn, fennel seed, smoked paprika, red pepper flake], optional: 0, room: 2, prep: {sichuan peppercorn, fennel seed: crushed}}
  sauce: {pick: [fish sauce, soy sauce], accept: [tamari], optional: 1, amount: 1 1/2 tbsp}
  water: {pick: [water], accept: [any stock, coconut water, apple cider, beer], amount: {by: meat, any poultry_bone_in: 1 cup, default: 2 cup}}
  juice: {accept: [orange juice, pineapple juice, apple juice, pomegranate juice], optional: 0, amount: 3/4 cup}
  acid: {pick: [lime juice], accept: [_acid], optional: 0.8, amount: 1 tbsp}
  garnish: {pick: [scallion], accept: [cilantro, sesame seed, peanut], optional: 0.9, room: 2}
  pepper: {as: pepper, accept: [any pepper, peppercorn], amount: {white pepper: 1 tsp, peppercorn: 1 tbsp, default: 1 1/2 tsp}, divided: true}
steps:
  - {do: season, add: meat}
  - {do: layer_brown, from: board, add: [meat, sausage], minutes: 10-12, then: Pour off all but a spoonful of the fat.}
  - {do: layer, finish: false, minutes: 3, say: "Over medium heat, melt {sugar} in the pot until amber, about 2 minutes.[ Stir in {garlic,spice} for 30 seconds.] Standing back, add {sauce,juice,water} and scrape up the browned bits."}
  - {do: braise, in: main_pan, from: plate, minutes: {by: meat, any poultry_bone_in: 20, default: 70-80},
     say: "Return {meat,sausage}, cover and simmer gently, turning once or twice, until tender[{meat:=any poultry_bone_in:if} and cooked through (165°F)], {time}."}
  - {do: reduce, finish: false, minutes: 10-15, say: "Skim off the fat.[ Discard {spice:=star anise, cinnamon stick:ref}.] Boil uncovered, turning the pieces often, until the sauce is a dark, sticky glaze, {time}."}
  - {do: serve, say: "Toss with {acid,pepper}[, scatter with {garnish}] and serve hot."}
