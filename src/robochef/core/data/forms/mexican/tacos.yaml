family: tacos
aka: [taco, street tacos, carne asada]
courses: [main]
cuisines: [mexican]
title: "[{chipotle:=chipotle in adobo, chipotle paste:if}Chipotle ]{protein:1}[ and {veg,beans:1}] Tacos"
sides: [rice]
slots:
  protein:
    pick: [skirt steak, chicken thigh, ground beef, pork tenderloin, mexican chorizo]
    accept: [_skillet_meat]
    reject: [lamb chop, veal chop, gammon steak, t-bone steak, beef patty, black pudding, chinese sausage, hot dog]
    exact: true
    star: true
    amount: {any cooked_meat, any tofu, any smoked_sausage, mexican chorizo, soy chorizo: 400 g, any mince, any sausage: 450 g, default: 570 g}
    cut: {any steak, any poultry_cut, any chop, any tofu, any smoked_sausage: cut into 1/2-inch pieces, any sausage: casings removed}
    size: {any steak: 1.2, any sausage: 0.55}
  oil: {as: neutral_oil, amount: {by: protein, any mince, any sausage: 1 tbsp, default: 2 tbsp}}
  veg: {as: mex_veg, pick: [poblano, corn], optional: 0.25}
  beans: mex_beans
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  chili: {as: mex_chili, optional: {by: protein, mexican chorizo, soy chorizo: 0, default: 1}}
  cumin: mex_cumin
  oregano: mex_oregano
  spice: pantry_spice
  seed_spice: {as: cuisine_spice, pick: null, optional: 0, reject: [_odd_spice, any spice_blend], amount: 0.7 dose}
  chipotle: mex_chipotle
  splash: {pick: {by: protein, any steak, any chop: [orange juice], default: [water]}, otherwise: [water], accept: [beer, tequila, pineapple juice, tomato sauce, chicken stock, beef stock],
           amount: {tomato sauce: 1 cup, tequila: 3 tbsp, default: 1/3 cup}, quiet: true}
  tortillas: mex_tortillas
  salsa: mex_salsa
  toppings: mex_toppings
  cheese: mex_crumble
  crema: {as: mex_crema, optional: 0.2}
  wedges: lime_wedges
  salt: {as: salt, amount: {by: protein, any sausage, any smoked_sausage, mexican chorizo, soy chorizo, any cooked_meat: 1/4 tsp, default: 1 tsp}}
  pico: {optional: {by: salsa, none, guacamole, hot sauce: 1}}
steps:
  - part: pico
  - {do: layer_meat, add: protein, until: {any mince, any sausage: browned and cooked through, any tofu, any smoked_sausage, any cooked_meat: crisp at the edges,
     any steak: well browned but still juicy, default: "browned and {done}"}, before: "[Season {add:!any sausage, mexican chorizo, any smoked_sausage:ref} with {salt}.]"}
  - {do: layer, later: veg, until: just tender, how: "{veg:=any firm_veg, any hardy_leaf:if}with a splash of water"}
  - {do: layer_bloom, add: [garlic, chili, cumin, oregano, spice, chipotle, seed_spice], minutes: 0.5, join: false, before: Turn the heat to medium.}
  - {do: reduce, from: plate, add: [splash, beans], minutes: {by: protein, any steak, any chop: {by: beans, none: 1, default: 3}, default: 3}, finish: false, join: true, say: "Add {add}, return {protein:ref} and toss until coated and hot, {time}."}
  - {do: warm_tortillas, add: tortillas}
  - {do: serve, in: table, say: "Spoon the filling into {tortillas:ref}[ and top with [{pico:if}the salsa, then ]{salsa,toppings,cheese,crema}|{pico:if} and top with the salsa].[ Serve with {wedges}.]"}
