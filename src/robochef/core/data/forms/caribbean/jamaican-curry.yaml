family: curry
aka: [curry, curry goat, curry chicken, caribbean curry, trinidad curry, colombo]
courses: [main]
cuisines: [caribbean]
title: "Jamaican Curry [[{seafood:=any bivalve, scallop:plural:1}|{protein:=any canned_bean:plural}|{protein,seafood:1}][ with {beans,veg:plural:1}]|{beans,veg,hard:plural}]"
sides: [side-bread, side-sauce]
slots:
  seafood: {as: med_seafood, accept: [_quick_seafood, any bivalve, crab, lobster], amount: {any bivalve: 900 g, default: 570 g}}
  veg: {accept: [_quick_vegetable, _greens], reject: [_not_american_vegetable], optional: 0, room: 3, star: true, amount: {any cooking_leaf, any hardy_leaf, any small_veg: 170 g, default: 280 g}}
  beans: {accept: [any canned_bean], optional: 0, star: true, amount: 1 can}
  protein:
    pick: [bone-in chicken thigh, goat, chicken thigh]
    accept: [any tough_cut, any poultry_bone_in, any poultry_cut, any chop, any mince, tofu]
    reject: [_not_bite_size, duck breast, pork belly]
    otherwise: [chickpea]
    exact: true
    optional: {by: seafood, none: {by: beans, none: {by: veg, none: 1}}}
    star: true
    amount: {oxtail, short rib, lamb shank, beef shank, veal shank: 1400 g, any poultry_bone_in: 1000 g, any tough_cut: 800 g, any canned_bean: 2 can, tofu, any mince: 450 g, default: 680 g}
  hard: {pick: [potato, carrot], accept: [_hard_vegetable], reject: [_not_american_vegetable], optional: 1, count: 1-2, room: 3, star: true, each: true, amount: 280 g}
  oil: {as: neutral_oil, accept: [any oil, coconut oil, ghee, any butter]}
  onion: med_onion
  scallion: island_scallion
  garlic: med_garlic
  ginger: {as: ginger, quiet: true}
  chile: island_chile
  curry: {pick: [jamaican curry powder], accept: [curry powder], amount: 2 1/2 tbsp, quiet: true}
  allspice: island_allspice
  spice: {as: pantry_spice, accept: [cumin, turmeric, ground coriander, garam masala, paprika, garlic powder, onion powder, cayenne, ground ginger]}
  thyme: island_thyme
  tomato: {as: med_tomato, optional: 0, amount: 200 g}
  coconut: {as: island_coconut, accept: [light coconut milk, coconut cream, creamed coconut], optional: {by: protein, any tough_cut: 0, default: 1}, amount: {creamed coconut: 60 g, default: 1 cup}}
  stock: {pick: [water], accept: [any stock], amount: {by: protein, any tough_cut: 3 1/2 cup, default: {by: coconut, none, creamed coconut: 2 cup, default: 1 1/4 cup}}}
  cube: seed_bouillon
  lime: {as: fresh_lime, amount: 1 tbsp}
  fresh: {accept: [cilantro, culantro, parsley], optional: 0}
steps:
  - {part: rice, when: not protein = any tough_cut}
  - {do: layer_brown, add: protein, when: not protein = any canned_bean, before: "Season {protein:ref} with {salt}.", minutes: {chicken breast, turkey breast, any chop: 3-4, default: 6-8}, how: {any mince: "breaking {add:it} up", default: in batches if need be}}
  - {do: layer_sweat, add: [onion, scallion], minutes: 5}
  - {do: layer_bloom, add: [garlic, ginger, chile, curry, allspice, spice, thyme], minutes: 2, until: "{curry:ref} darkens and smells toasty"}
  - {do: layer_simmer, add: [protein, stock, cube, coconut, tomato, salt], later: [hard, veg, beans], minutes: 15, how: partly covered, then: "[Crush a few pieces of {hard:=any potato, any winter_squash:ref} to thicken the sauce.][{protein:=lamb shank, beef shank, veal shank, short rib:if} Pull the meat from the bones in large pieces and stir it back in.]"}
  - {part: rice, when: protein = any tough_cut, meanwhile: true, opening: "Toward the end of that time,"}
  - {do: layer_last, add: seafood, join: false}
  - {do: serve, in: main_pan, before: "[Stir {lime} into the curry.]", add: fresh, how: "with {grain:ref}"}
vessels: {main_pan: [a Dutch oven or heavy pot, the pot]}
