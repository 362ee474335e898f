family: stew
aka: [run down, ital stew, coconut stew, oil down]
courses: [main]
cuisines: [caribbean]
title: "[{seafood}|{mushrooms,veg,hard,beans}] Coconut Rundown"
sides: [side-bread]
slots:
  beans: {accept: [any canned_bean, red lentil], optional: 0, star: true, amount: {red lentil: 1/2 cup, default: 1 can}}
  mushrooms: {accept: [any mushroom], reject: [enoki], optional: 0, star: true, amount: 280 g}
  veg: {pick: [okra, spinach], accept: [_quick_vegetable, _greens], reject: [_not_american_vegetable, bell pepper, any mushroom], optional: 0.5, room: 3, star: true, amount: {any cooking_leaf, any hardy_leaf, any small_veg: 170 g, celery, anaheim pepper, poblano: 140 g, default: 280 g}}
  seafood: {as: med_seafood, pick: [mackerel, snapper, shrimp], accept: [_quick_seafood, any bivalve, crab, lobster, canned mackerel], exact: true, optional: {by: beans, none: 0.8},
            amount: {any bivalve: 900 g, canned mackerel: 280 g, default: 570 g}}
  hard: {pick: [sweet potato, pumpkin, plantain], accept: [_hard_vegetable], reject: [_not_american_vegetable], optional: {by: seafood, none: 1, default: {by: veg, none: 0.4}}, count: 1, room: 3, star: true, amount: {by: seafood, none: 600 g, default: 340 g}}
  oil: {as: neutral_oil, pick: [coconut oil], amount: 2 tbsp}
  onion: med_onion
  bell: {as: trinity_pepper, pick: [red bell pepper], cut: sliced}
  scallion: island_scallion
  garlic: med_garlic
  ginger: {as: ginger, optional: 0.5, quiet: true}
  chile: island_chile
  thyme: island_thyme
  allspice: island_allspice
  spice: {as: pantry_spice, accept: [turmeric, curry powder, paprika, cumin, garlic powder, cayenne]}
  tomato: {as: med_tomato, pick: [tomato], optional: 1, amount: 250 g}
  coconut: {as: island_coconut, accept: [light coconut milk, coconut cream, creamed coconut], amount: {creamed coconut: 100 g, coconut cream: 1 cup, default: 1 can}}
  stock: {pick: [water], accept: [any stock], amount: {by: beans, red lentil: 2 cup, default: {by: coconut, creamed coconut: 2 cup, default: {by: hard, none: 1/4 cup, default: 1 cup}}}}
  cube: seed_bouillon
  lime: {as: fresh_lime, amount: 1 tbsp}
  fresh: {accept: [cilantro, parsley], optional: 0}
  salt: {as: salt, amount: 1 tsp}
steps:
  - part: rice
  - {do: layer, add: mushrooms, level: medium-high}
  - {do: layer_sweat, add: [onion, bell, scallion], minutes: 5}
  - {do: layer_bloom, add: [garlic, ginger, chile, thyme, allspice, spice]}
  - {do: layer_simmer, add: [coconut, stock, cube, tomato, salt], later: [hard, veg, beans], minutes: 15, until: "[{hard,veg,beans:ref} {hard,veg,beans:is} tender and ]the sauce is creamy"}
  - {do: layer_last, add: seafood, join: false}
  - {do: serve, before: "[Sprinkle with {lime}.]", add: fresh, how: "with {grain:ref}"}
vessels: {main_pan: [a wide pot with a lid, the pot]}
