family: bowl
aka: [burrito, burritos, taco bowl, rice and beans]
means: {burrito: [flour tortilla], burritos: [flour tortilla]}
courses: [main]
cuisines: [mexican]
title: "{protein,beans,veg:if}[{protein:1} and {beans:1}|{veg,beans}] [{tortillas:if}Burritos|Burrito Bowls]"
slots:
  protein:
    pick: [chicken thigh, skirt steak, ground beef, shrimp]
    accept: [_skillet_meat, shrimp, salmon]
    reject: [lamb chop, veal chop, gammon steak, t-bone steak, beef patty, black pudding, chinese sausage, hot dog, _imitation]
    exact: true
    optional: 0.8
    star: true
    amount: {any cooked_meat, any smoked_sausage, mexican chorizo: 280 g, default: 450 g}
    cut: {any steak, any poultry_cut, any chop, any smoked_sausage: cut into 3/4-inch pieces, any sausage: casings removed}
  beans: {as: mex_beans, optional: 1}
  veg: {as: mex_veg, pick: [corn, red bell pepper], optional: 1}
  oil: neutral_oil
  chili: mex_chili
  spice: pantry_spice
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  cumin: mex_cumin
  chipotle: mex_chipotle
  water: [water, 1/3 cup]
  grain: {optional: null, quiet: true}
  lime: {as: fresh_lime, amount: 1 tbsp, quiet: true}
  cilantro: {as: mex_cilantro, amount: 0.6 dose}
  tortillas: {accept: [flour tortilla, whole wheat tortilla], optional: 0, star: true, quiet: true, amount: 8}
  salsa: mex_salsa
  toppings: {as: mex_toppings, pick: [avocado], optional: 1}
  cheese: mex_crumble
  crema: {as: mex_crema, optional: 0.3}
  pico: {optional: {by: salsa, none, guacamole, hot sauce: 1}}
steps:
  - part: rice
  - part: pico
  - {do: layer_meat, add: protein, before: "[Toss {protein:ref} with {chili,spice,salt}.]",
     until: {any mince, any sausage: browned and cooked through, any tofu, any smoked_sausage, any cooked_meat: crisp at the edges, any steak: browned but still juicy, default: "{done}"}}
  - {do: layer, later: veg, until: tender and lightly charred, how: "{veg:=any firm_veg, any hardy_leaf:if}with a splash of water"}
  - {do: layer_bloom, add: {by: protein, none: [garlic, cumin, chili, spice, chipotle, salt], default: [garlic, cumin, chipotle]}}
  - {do: reduce, in: main_pan, add: [beans, water], finish: false, minutes: 3, until: hot and thick, join: true}
  - {do: stir, in: grain_pan, add: [lime, cilantro], say: "Fork {add} through {grain:ref}."}
  - {do: warm_tortillas, add: tortillas}
  - {do: serve, in: table, say: "Divide {grain,protein,veg,beans:ref} among [{tortillas:ref}|bowls][{pico:if} and spoon on the salsa].[ Top with {salsa,toppings,cheese,crema}.][{tortillas:if} Fold in the sides and roll up tightly.]"}
