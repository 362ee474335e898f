family: skillet
aka: [veracruz, a la veracruzana, fish veracruz]
courses: [main]
cuisines: [mexican]
title: "{protein:1} Veracruzana"
sides: [side-bread, side-salad]
slots:
  protein: {pick: [snapper, cod, shrimp], accept: [_fish_fillet, any shellfish, any bivalve], reject: [_not_bite_size], exact: true, star: true, amount: {any bivalve: 1400 g, default: 680 g},
            cut: {any white_fish, any oily_fish: cut into portions}, size: {any white_fish, any oily_fish: large}}
  oil: olive_oil
  onion: {as: mex_onion, cut: thinly sliced}
  veg: {as: mex_veg, accept: [bell pepper, poblano, zucchini, corn, fennel, celery, any mushroom]}
  greens: {as: seed_greens, reject: [_not_american_vegetable], star: true, amount: 225 g}
  garlic: med_garlic
  oregano: mex_oregano
  spice: pantry_spice
  wine: {as: med_wine, optional: 0}
  tomato: {as: med_tomato, pick: [plum tomato], reject: [], amount: {any tomato: 680 g, default: 411 g}}
  bay: bay_leaf
  olives: {pick: [green olive], accept: [olive], optional: 1, amount: 1/3 cup, cut: sliced, quiet: true}
  capers: {pick: [caper], accept: [raisin], optional: 1, room: 2, amount: 1 tbsp, quiet: true}
  chile: {as: mex_chile, pick: [pickled jalapeno], amount: {pickled jalapeno: 2 tbsp, default: 1 dose}}
  lime: {as: fresh_lime, amount: 1 tbsp}
  cilantro: {as: mex_cilantro, accept: [parsley]}
  salt: {as: salt, amount: 1/2 tsp}
steps:
  - part: rice
  - {do: layer_sweat, add: [onion, veg]}
  - {do: layer_bloom, add: [garlic, oregano, spice]}
  - {do: layer_wine, add: wine}
  - {do: layer_simmer, add: [tomato, bay, olives, capers, chile], later: greens, minutes: 12, until: the sauce is thick but still juicy}
  - {do: layer_last, add: protein, join: false, before: "[Season {protein:!any bivalve:ref} with {salt}.]", say: "Nestle {add} in the sauce, cover and cook gently until {until}, {time}."}
  - {do: serve, before: "[Discard {bay:ref}. ][Sprinkle with {lime}.]", add: cilantro, how: "with {grain:ref}"}
