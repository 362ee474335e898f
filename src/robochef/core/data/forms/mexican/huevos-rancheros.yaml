family: eggs
aka: [huevos, mexican eggs, ranch eggs]
courses: [breakfast, main]
cuisines: [mexican]
title: "Huevos Rancheros[ with {meat,beans:plural}]"
slots:
  eggs: {pick: [egg], exact: true, star: true, amount: 8}
  meat: {pick: [mexican chorizo], accept: [bacon, ham, chorizo, breakfast sausage], exact: true, optional: 0.2, amount: 140 g, cut: {bacon, ham, chorizo: diced, any sausage: casings removed}}
  oil: {as: neutral_oil, amount: 1 tbsp}
  egg_fat: {as: neutral_oil, accept: [any oil, any butter], amount: 2 tbsp}
  onion: mex_onion
  chile: mex_chile
  veg: {as: mex_veg, accept: [bell pepper, poblano, corn, zucchini, spinach, any mushroom], amount: 170 g}
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  cumin: {as: mex_cumin, amount: 1 tsp}
  chili: {as: mex_chili, optional: 0, amount: 2 tsp}
  oregano: {as: mex_oregano, optional: 0.5}
  spice: pantry_spice
  chipotle: mex_chipotle
  tomato: {as: med_tomato, pick: [fire-roasted tomato, plum tomato], accept: [any canned_tomato, any tomato, salsa, salsa verde, enchilada sauce], reject: [], amount: {any table_sauce, any cooking_sauce: 1 1/4 cup, default: 411 g}}
  beans: {as: mex_beans, pick: [black bean, refried bean, pinto bean], accept: [any canned_bean, refried bean], optional: 1}
  tortillas: {as: mex_tortillas, accept: [any tortilla], amount: {corn tortilla: 8, default: 4}}
  toppings: {as: mex_toppings, pick: [avocado]}
  cheese: mex_crumble
  crema: {as: mex_crema, optional: 0}
  acid: {accept: [lime juice, lemon juice], optional: 0, amount: 1 tbsp, quiet: true}
  cilantro: mex_cilantro
steps:
  - {do: layer_meat, add: meat, before: null, to: null, until: {any mince, any sausage: browned and cooked through, default: browned}}
  - {do: layer_sweat, add: [onion, chile, veg], until: softened}
  - {do: layer_bloom, add: [garlic, cumin, chili, oregano, spice, chipotle]}
  - {do: layer_simmer, add: [tomato, salt], minutes: 10, until: thick, how: crushing any large pieces, then: "[Stir in {acid}.]"}
  - {do: wilt, in: small_saucepan, add: beans, minutes: 5, meanwhile: true, say: "Meanwhile, warm {add} with a splash of water in {vessel} over low heat, mashing to a rough paste, {time}."}
  - {do: warm_tortillas, add: tortillas, meanwhile: true}
  - {do: fry, in: nonstick, fat: egg_fat, add: eggs, minutes: 3-4, say: "{start}Crack in {add}, in batches if need be, cover and fry until set but still tender, {time}."}
  - {do: serve, in: table, say: "Lay {tortillas:ref} on plates[, spread with {beans:ref}] and top with {eggs:ref}. Spoon the sauce around them[ and finish with {toppings,cheese,crema,cilantro}]."}
vessels: {main_pan: [a saucepan, the saucepan]}
