family: stir_fry
aka: [stir fry, stir-fry]
courses: [main]
cuisines: [chinese]
title: "[{ginger:seed:if}Ginger ][{sweet:seed} ][{protein:1} and {veg:1}|{veg}] Stir-Fry"
slots:
  protein:
    pick: [chicken breast, chicken thigh, flank steak, pork tenderloin, shrimp, tofu]
    accept: [_quick_meat, any shellfish, any tofu, any mince]
    optional: 1
    star: true
    amount: 450 g
    cut: {any steak: thinly sliced against the grain, any poultry_cut, any chop: thinly sliced}
    size: {any poultry_cut, any chop: thin}
  veg:
    pick: [broccoli, red bell pepper, snow pea, bok choy, shiitake, carrot, green bean, asparagus]
    accept: [_quick_vegetable, _greens, carrot, any jarred_veg, bean sprout]
    count: 1-2
    room: 3
    star: true
    amount: {by: protein, none: 700-800 g, default: 400-500 g}
    cut: {carrot: thinly sliced, bell pepper: cut into strips}
  fruit: {accept: [pineapple, mango], optional: 0, amount: 1 cup}
  oil: {as: neutral_oil, amount: 3 tbsp, divided: true}
  garlic: garlic
  ginger: ginger
  chile: {as: chile, pick: [red pepper flake, red chile], accept: [any fresh_chile, any chile_powder], optional: 0.4}
  soy: {pick: [soy sauce], otherwise: [salt], amount: {salt: 3/4 tsp, default: 2 tbsp}}
  savory:
    pick: [oyster sauce, hoisin sauce, black bean sauce]
    accept: [any thick_sauce, any hot_sauce, miso, any nut_butter]
    optional: 1
    amount: {any hot_sauce: 1 dose, default: 1-2 tbsp}
  sharp: {pick: [shaoxing wine, rice vinegar], accept: [_acid, orange juice, sherry, sake, mirin], optional: 1, amount: {orange juice: 1/4 cup, default: 1 tbsp}}
  sweet: {pick: [sugar], accept: [_sweetener], optional: 1, amount: {any syrup: 1 tbsp, default: 1 tsp}}
  starch: {pick: [cornstarch], optional: 1, amount: 2 tsp}
  water: [water, 1/3 cup]
  sesame: {pick: [sesame oil], optional: 0.8, amount: 1-2 tsp}
  scallions: scallions
  crunch: {pick: [cashew, sesame seed, peanut], accept: [any nut], optional: 0.4, quiet: false}
  herb: {accept: [cilantro, basil, mint, chive], optional: 0}
steps:
  - part: rice
  - {do: whisk, add: [soy, savory, sharp, sweet, starch, water]}
  - {do: stir_fry, in: wok, fat: oil, add: protein, to: plate,
     until: {any tofu: golden, any shellfish: "{done}", default: "browned at the edges and {add:ref} {add:is} just cooked through"}}
  - {do: stir_fry, in: wok, fat: oil, later: veg, until: crisp-tender}
  - {do: bloom, add: [garlic, ginger, chile], minutes: 0.5, join: true}
  - {do: reduce, minutes: 1-2, until: the sauce is glossy,
     say: "[Return {protein} to {vessel}[ with {fruit}]. |Add {fruit}. ]Stir the sauce, pour it in and toss until {until}, {time}.", from: small_bowl}
  - {do: stir, add: sesame, lead: "Off the heat, stir in", join: true}
  - {do: serve, add: [scallions, crunch, herb], how: "over {grain:ref}"}
