family: stew
aka: [brown stew chicken, stew chicken, jamaican oxtail, pollo guisado]
courses: [main]
cuisines: [caribbean]
title: "{browning,allspice,soy,thyme:if}Brown Stew [{protein:=any ribs:plural}|{protein:1}][ with {beans:plural}]"
sides: [side-salad, side-bread]
slots:
  protein:
    pick: [bone-in chicken thigh, chicken drumstick, oxtail, pork shoulder]
    accept: [any tough_cut, any ribs, any poultry_bone_in, any poultry_cut, pork chop, tofu, tempeh]
    reject: [octopus, conch, frog leg, duck breast]
    otherwise: [tofu]
    exact: true
    star: true
    cut: {any ribs: cut into single ribs}
    amount: {any ribs, oxtail, short rib, lamb shank, beef shank, veal shank: 1400 g, any poultry_bone_in: 1000 g, any tough_cut: 800 g, any tofu: 450 g, default: 680 g}
    size: {oxtail: 1.2}
  soy: {as: soy_sauce, accept: [worcestershire sauce], optional: 1, amount: 1 tbsp}
  browning: {pick: [browning sauce], optional: 1, amount: 2 tsp, quiet: true}
  sugar: {as: cooks_sugar, pick: [brown sugar], accept: [molasses], amount: 1 tbsp}
  allspice: {as: island_allspice, amount: 1 tsp}
  spice: pantry_spice
  oil: neutral_oil
  onion: {as: med_onion, cut: sliced}
  bell: {as: trinity_pepper, pick: [red bell pepper], cut: sliced}
  scallion: island_scallion
  garlic: med_garlic
  ginger: {as: ginger, quiet: true}
  chile: island_chile
  thyme: island_thyme
  seed_spice: {as: cuisine_spice, pick: null, optional: 0, reject: [_odd_spice, any spice_blend], amount: 0.7 dose}
  ketchup: {pick: [ketchup], accept: [tomato paste, any tomato, canned tomato, tomato sauce], optional: 1, amount: {ketchup, tomato paste: 2 tbsp, default: 200 g}, quiet: true}
  stock: {pick: [water], accept: [any stock, stout], amount: {by: protein, any tough_cut, any ribs: 3 cup, default: 1 1/2 cup}}
  cube: seed_bouillon
  hard: {pick: [carrot], accept: [_hard_vegetable, chayote, okra, cabbage, any mushroom], reject: [_not_american_vegetable], optional: 1, room: 3, amount: 225 g}
  beans: {pick: [butter bean], accept: [any canned_bean], optional: {by: protein, oxtail: 1}, amount: 1 can}
  salt: {as: salt, amount: {by: protein, any tofu: 1/2 tsp, default: 1 tsp}}
steps:
  - {do: marinate, add: protein, with: [soy, browning, sugar, allspice, spice, salt, pepper], minutes: 30, longest: 24 hours}
  - {do: layer_brown, from: bowl, add: protein, level: medium, minutes: 10, until: deep brown all over}
  - {do: layer_sweat, add: [onion, bell, scallion], minutes: 5, start: ""}
  - {do: layer_bloom, add: [garlic, ginger, chile, thyme, ketchup, seed_spice]}
  - {do: layer_simmer, add: [protein, stock, cube], later: [hard, beans], minutes: 20, how: covered}
  - {part: rice, meanwhile: true, opening: "Toward the end of that time,"}
  - {do: reduce, in: main_pan, minutes: 5-8, say: "Uncover the stew, skim off any fat and simmer until the gravy is dark and coats a spoon, {time}."}
  - {do: serve, how: "with {grain:ref}"}
vessels: {main_pan: [a Dutch oven or heavy pot, the pot]}
