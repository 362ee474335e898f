family: tacos
aka: [fajita, alambre]
courses: [main]
cuisines: [mexican]
title: "{protein:1} Fajitas"
sides: [rice]
slots:
  protein:
    pick: [skirt steak, chicken breast, flank steak, shrimp]
    accept: [_quick_meat, shrimp, scallop, salmon, swordfish, tofu, tempeh, seitan, halloumi, portobello]
    reject: [_not_bite_size]
    otherwise: [portobello]
    exact: true
    star: true
    amount: {any tofu, any frying_cheese, any mushroom: 450 g, default: 570 g}
    cut: {any steak: cut into 1/2-inch strips against the grain, any shellfish: "", any oily_fish: skinned and cut into thick strips, default: cut into 1/2-inch strips}
  oil: {as: neutral_oil, amount: 3 tbsp, divided: true}
  lime: {as: fresh_lime, accept: [lemon juice, orange juice, tequila, italian dressing], room: 2}
  garlic: med_garlic
  chili: mex_chili
  cumin: mex_cumin
  oregano: mex_oregano
  spice: {as: pantry_spice, pick: [smoked paprika], optional: 0.4}
  chipotle: {as: mex_chipotle, optional: 0.2}
  savory: {accept: [soy sauce, worcestershire sauce, honey, brown sugar], optional: 0, room: 2, each: true, amount: 1 tbsp, quiet: true}
  peppers: {pick: [red bell pepper, green bell pepper, poblano], accept: [bell pepper, anaheim pepper, zucchini, yellow squash, any mushroom, asparagus, nopal], count: 2, room: 3, star: true, quiet: true, amount: 400 g, cut: cut into strips}
  onion: {as: mex_onion, cut: sliced}
  chile: {as: mex_chile, optional: 0.4, cut: sliced}
  tortillas: {as: mex_tortillas, pick: [flour tortilla], accept: [any tortilla]}
  salsa: {as: mex_salsa, pick: [pico de gallo, salsa], optional: 0.8}
  toppings: {as: mex_toppings, pick: [avocado]}
  crema: {as: mex_crema, optional: 0.8}
  cheese: {as: mex_crumble, optional: 0.2}
  cilantro: mex_cilantro
  salt: {as: salt, amount: {by: savory, soy sauce: 1/2 tsp, default: {by: protein, halloumi: 1/4 tsp, seitan: 1/2 tsp, any shellfish: 3/4 tsp, default: 1 1/4 tsp}}}
steps:
  - {do: marinate, add: protein, with: [oil, lime, garlic, chili, cumin, oregano, spice, chipotle, savory, salt], minutes: {any shellfish, any oily_fish: 10, default: 30},
     longest: {any steak, any poultry_cut, any chop: 4 hours}}
  - {do: warm_tortillas, add: tortillas, meanwhile: true}
  - {do: stir_fry, in: skillet, fat: oil, add: [peppers, onion, chile, salt], verb: cook, how: tossing only now and then, minutes: 6-7, until: charred in spots and just tender, to: platter}
  - {do: fry, in: skillet, from: bowl, fat: oil, add: protein, minutes: 3, until: {any tofu, any frying_cheese, any mushroom: well browned, any steak: browned but still juicy, default: "browned and {done}"},
     say: "{start}Lift {add} from the marinade and sear in one layer, in batches if need be, turning once, until {until}, {time}.", then: "Return the vegetables and toss.[ Scatter with {cilantro}.]"}
  - {do: serve, in: table, say: "Bring the skillet to the table, and pile the filling into {tortillas:ref}[ with {salsa,toppings,crema,cheese}]."}
