family: braise
aka: [chicken tinga, birria, barbacoa, chile colorado, carne guisada, chile verde]
courses: [main]
cuisines: [mexican]
title: {by: tomato, salsa verde: "[{protein:=any ribs:plural}|{protein:1}] in Salsa Verde", tomatillo: "[{protein:=any ribs:if}{protein:plural} in Tomatillo Sauce|{protein:1} Chile Verde]",
        default: {by: protein, any poultry_cut, any poultry_bone_in, any mushroom: "{protein:1} Tinga", default: "Chile-Braised {protein:1}[{tortillas:if} Tacos]"}}
sides: [rice]
slots:
  protein:
    pick: [chicken thigh, beef chuck, pork shoulder]
    accept: [any tough_cut, any ribs, any poultry_bone_in, chicken breast, turkey breast, oyster mushroom]
    reject: [octopus, conch, frog leg, chicken wing, pork belly]
    otherwise: [oyster mushroom]
    exact: true
    star: true
    amount: {any ribs, short rib, oxtail, beef shank, lamb shank, veal shank: 1400 g, any poultry_bone_in: 1000 g, any tough_cut: 800 g, default: 680 g}
    cut: {any ribs: cut into pairs of ribs, any poultry_cut: "", any mushroom: torn into shreds}
    size: {chicken breast: 1.3, any poultry_cut: 2}
  tomato: {pick: {by: protein, pork: [tomatillo, fire-roasted tomato], default: [fire-roasted tomato]}, accept: [any canned_tomato, any tomato, tomatillo, salsa verde, enchilada sauce], amount: 411 g, quiet: true}
  dried: {pick: [guajillo chile, ancho chile], accept: [pasilla chile], optional: {by: tomato, tomatillo, salsa verde: 0, default: {by: protein, any tough_cut, any ribs: 1}}, count: 2, room: 3, amount: 35 g, quiet: true}
  chipotle: {as: mex_chipotle, optional: {by: tomato, tomatillo, salsa verde: 0, default: 1}}
  chile: {as: mex_chile, optional: {by: tomato, tomatillo: 1}}
  oil: {as: neutral_oil, accept: [any oil, lard]}
  onion: {as: mex_onion, cut: sliced}
  garlic: med_garlic
  cumin: {as: mex_cumin, amount: 1 tsp}
  oregano: mex_oregano
  spice: {as: pantry_spice, accept: [chili powder, ancho chile powder, chipotle powder, smoked paprika, paprika, ground coriander, cinnamon, ground clove, allspice], amount: {any sweet_spice: 1/4 tsp, default: 1 dose}}
  stock: {as: med_stock, accept: [any stock, beer, orange juice], amount: {by: protein, any tough_cut, any ribs: 2 cup, any mushroom: 1/2 cup, default: 1 cup}}
  bay: bay_leaf
  veg: {as: mex_veg, accept: [potato, sweet potato, carrot, any winter_squash, poblano, bell pepper, zucchini, chayote, corn, hominy, any canned_bean], cut: {}}
  acid: {pick: [lime juice], accept: [cider vinegar, white vinegar], optional: 1, amount: 1 tbsp, quiet: true}
  tortillas: {as: mex_tortillas, optional: 1}
  toppings: mex_toppings
  cheese: mex_crumble
  crema: {as: mex_crema, optional: 0.3}
  cilantro: mex_cilantro
  salt: braise_salt
steps:
  - {do: soak, add: dried, water_is: boiling, minutes: 15}
  - {do: blend, add: [dried, tomato, chipotle, chile, garlic, cumin, oregano, spice, stock], join: true}
  - {do: brown, in: dutch_oven, fat: oil, add: protein, before: "Season {protein:ref} with {salt}.", minutes: 12-15, how: in two batches, to: plate}
  - {do: sweat, add: onion, start: "Turn the heat to medium. ", until: soft and golden, join: true}
  - {do: braise, from: [blender, plate], add: bay, later: veg, until: "[{protein:=any mushroom:if}the sauce is thick and dark|{protein:ref} {protein:is} tender enough to shred]",
     minutes: {by: protein, any mushroom: 12, default: 25}, how: partly covered,
     say: "Pour in the sauce, which will spit. Return {protein:ref}[, add {add}] and bring to a boil. Lower the heat and simmer, {how},[ until {until}, {time}| for {time}]."}
  - {do: reduce, minutes: 5, until: the sauce clings, how: uncovered, then: "[Stir in {acid}.]",
     before: "[Discard {bay:ref}. ][Shred {protein:!any mushroom:ref} with two forks[{protein:=any poultry_bone_in, any ribs, short rib, oxtail, beef shank, lamb shank, veal shank:if}, discarding the bones], and stir back into the sauce.]"}
  - {do: warm_tortillas, add: tortillas, meanwhile: true}
  - {do: serve, in: table, say: "Serve[ in {tortillas:ref}][, topped with {toppings,cheese,crema,cilantro}]."}
