family: braise
aka: [pork carnitas, pork tacos]
courses: [main]
cuisines: [mexican]
title: "Crisp {protein:1} Carnitas"
serves: 6
sides: [rice]
slots:
  protein: {pick: [pork shoulder], accept: [pork belly], exact: true, star: true, amount: 1360 g, cut: cut into 2-inch chunks}
  orange: {pick: [orange juice], accept: [cola, beer, pineapple juice, sour orange juice], optional: 1, room: 2, amount: 3/4 cup}
  lime: fresh_lime
  water: {pick: [water], accept: [chicken stock], amount: 1 1/2 cup}
  oil: {as: neutral_oil, pick: [lard, vegetable oil]}
  onion: {as: mex_onion, cut: quartered}
  garlic: {as: med_garlic, amount: {garlic: 6, default: 1 dose}, cut: smashed}
  cumin: {as: mex_cumin, amount: 2 tsp}
  oregano: mex_oregano
  chili: {as: mex_chili, optional: 0}
  spice: pantry_spice
  bay: {as: bay_leaf, accept: [cinnamon stick], room: 2}
  tortillas: {as: mex_tortillas, optional: 1, amount: {corn tortilla, taco shell: 18, default: 12}}
  salsa: {as: mex_salsa, pick: [salsa verde], optional: 1}
  toppings: {as: mex_toppings, pick: [pickled onion, avocado, radish], count: 2, optional: 1}
  cheese: {as: mex_crumble, optional: 0}
  crema: {as: mex_crema, optional: 0}
  cilantro: mex_cilantro
  salt: {as: salt, amount: 1 1/2 tsp}
steps:
  - {do: braise, in: dutch_oven, add: [protein, orange, lime, water, oil, onion, garlic, cumin, oregano, chili, spice, bay, salt], minutes: 30,
     say: "Put {add} in {vessel} and bring to a boil. Cover, turn the heat to low and simmer until {protein:ref} falls apart when pressed, {time}."}
  - {do: reduce, minutes: 10-15, say: "Lift {protein:ref} onto {vessel:sheet}[ and discard {onion,bay:ref}]. Boil the liquid until syrupy, {time}."}
  - {do: broil, in: sheet, from: dutch_oven, minutes: 8-10, how: "6 inches from the heat, turning once,", until: crisp and brown at the edges,
     before: "Pull {protein:ref} into large shreds and toss with the liquid."}
  - {do: warm_tortillas, add: tortillas, meanwhile: true}
  - {do: serve, in: table, say: "Serve[ in {tortillas:ref}][, topped with {salsa,toppings,cheese,crema,cilantro}]."}
