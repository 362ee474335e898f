family: quesadilla
aka: [quesadilla]
courses: [main, appetizer]
cuisines: [mexican]
title: "[{protein,veg,beans}|{cheese:1}[ and {chile:1}]] Quesadillas"
sides: [side-salad]
slots:
  tortillas: {as: mex_tortillas, pick: [flour tortilla], accept: [any tortilla], star: true, amount: {corn tortilla: 12, default: 6}}
  cheese: {as: mex_melt, accept: [any melting_cheese, brie, goat cheese, cream cheese], optional: null, star: true, amount: 225 g, cut: {any melting_cheese: shredded}}
  veg: {as: mex_veg, pick: [poblano, cremini mushroom, corn, spinach], accept: [any tender_veg, any mushroom, corn, _greens, cabbage, cauliflower, broccoli, fennel, leek, roasted red pepper, squash blossom], reject: [_odd_vegetable, okra, sorrel], optional: 0.7, amount: {roasted red pepper, canned mushroom: 115 g, default: 200 g}}
  protein:
    pick: [cooked chicken, mexican chorizo]
    accept: [_skillet_meat, shrimp, crab, cooked shrimp, ham, bacon, deli turkey]
    reject: [lamb chop, veal chop, gammon steak, t-bone steak, beef patty, black pudding, chinese sausage, _imitation]
    exact: true
    optional: 0.5
    star: true
    amount: {any cured, any deli: 115 g, default: 250 g}
    cut: {any cooked_meat: shredded, any mince, crab: "", any sausage: casings removed, default: chopped}
  beans: {as: mex_beans, accept: [any canned_bean, refried bean], optional: {by: protein, none: 0.7}}
  oil: {as: neutral_oil, accept: [any oil, any butter, cooking spray], amount: 1 tbsp}
  brush: {as: neutral_oil, room: 0, amount: 1 tbsp}
  onion: {as: mex_onion, accept: [any onion, scallion], amount: 75 g}
  chile: mex_chile
  garlic: {as: med_garlic, optional: 0.5, amount: {garlic: 2, default: 1 dose}}
  cumin: {as: mex_cumin, amount: 1 tsp}
  chili: {as: mex_chili, optional: 0.4, amount: 1 1/2 tsp}
  spice: pantry_spice
  chipotle: {as: mex_chipotle, optional: 0.2}
  cilantro: mex_cilantro
  salsa: {as: mex_salsa, pick: [salsa, salsa verde, pico de gallo], optional: 1}
  crema: mex_crema
  toppings: {as: mex_toppings, pick: [avocado], optional: 0.5}
steps:
  - {do: layer_meat, add: protein, when: "not protein = any cooked_meat, any cooked_shellfish, any deli", before: null, until: {any cured, any smoked_sausage, any tofu: browned, any mince, any sausage: browned and cooked through, default: "{done}"}}
  - {do: layer_sweat, add: [onion, chile], minutes: 3}
  - {do: layer, later: veg, join: true, until: tender and any liquid has gone, how: "{veg:=any firm_veg, any hardy_leaf:if}with a splash of water"}
  - {do: layer_bloom, add: [garlic, cumin, chili, spice, chipotle]}
  - {do: do, in: main_pan, add: [protein, beans, cilantro], join: true, say: "Off the heat, stir in {add}."}
  - {do: do, in: board, from: main_pan, work: 5, say: "Scatter {cheese} over one half of each of {tortillas}[{protein,veg,beans,onion,chile:if}, spread the filling on top] and fold them shut. Brush the outsides with {brush}."}
  - {do: toast, in: nonstick, from: board, minutes: 4-6, work: 8,
     say: "Cook them a few at a time in {vessel} over medium heat for {time:half} a side, until crisp and golden and {cheese:ref} has melted."}
  - {do: serve, in: table, say: "Cut into wedges and serve[ with {salsa,crema,toppings}]."}
