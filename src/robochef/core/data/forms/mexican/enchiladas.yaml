family: enchiladas
aka: [enchilada, enchiladas verdes, enchiladas rojas, mexican casserole]
courses: [main]
cuisines: [mexican]
title: "[{protein:1}[ and {veg,hard,beans:1}]|{veg,hard:1}[ and {beans:1}]|{beans:1}|Cheese] Enchiladas[{sauce:=salsa verde, green enchilada sauce, tomatillo:if} Verdes]"
pan: [dish, 9-by-13-inch]
sides: [rice]
slots:
  hard: {accept: [potato, sweet potato, any winter_squash, carrot, plantain], reject: [_odd_vegetable], optional: 0, star: true, amount: 340 g, cut: cut into 1/2-inch dice}
  veg: {as: mex_veg, pick: [poblano, corn, spinach, zucchini], optional: 0.4, amount: {any cooking_leaf, any hardy_leaf, corn: 250 g, roasted red pepper, canned mushroom: 115 g, default: 340 g}}
  protein:
    pick: [cooked chicken, chicken thigh, ground beef]
    accept: [_skillet_meat, crab, cooked shrimp]
    reject: [lamb chop, veal chop, gammon steak, t-bone steak, beef patty, black pudding, chinese sausage, hot dog, _imitation]
    exact: true
    optional: {by: hard, none: {by: veg, none: 1, default: 0.5}}
    star: true
    amount: {any cooked_meat, any tofu, mexican chorizo: 340 g, any sausage: 280 g, any cooked_shellfish: 225 g, any smoked_sausage: 170 g, default: 450 g}
    cut: {any steak, any poultry_cut, any chop, any tofu, any smoked_sausage: cut into 1/2-inch pieces, any sausage: casings removed}
    size: {any sausage: 0.55}
  beans: {as: mex_beans, accept: [any canned_bean, refried bean], optional: {by: protein, none: 1}, amount: {by: protein, none: {by: hard, none: {by: veg, none: 2 can, default: 1 can}, default: 1 can}, default: 1 can}}
  oil: neutral_oil
  onion: mex_onion
  garlic: med_garlic
  chile: {as: mex_chile, optional: 0.5}
  cumin: mex_cumin
  oregano: mex_oregano
  spice: pantry_spice
  sauce: {pick: [enchilada sauce, salsa verde, tomato sauce], otherwise: [crushed tomato], accept: [green enchilada sauce, salsa, crushed tomato, tomato puree], amount: 2 cup, quiet: true}
  chili: {as: mex_chili, optional: {by: sauce, any canned_tomato: 1}}
  chipotle: {as: mex_chipotle, optional: {by: sauce, any canned_tomato: 1}}
  stock: {pick: [water], accept: [chicken stock, vegetable stock, beef stock, cream], optional: {by: sauce, enchilada sauce, green enchilada sauce: 0, default: 1}, amount: 1/2 cup}
  rich: {accept: [cream cheese, ricotta, cottage cheese, cream of chicken soup, cream of mushroom soup], optional: 0, amount: {any cooking_sauce: 1 can, default: 115 g}}
  tortillas: {as: mex_tortillas, accept: [any tortilla]}
  cheese: {as: mex_melt, divided: true, amount: 170 g}
  crema: mex_crema
  toppings: mex_toppings
  cilantro: mex_cilantro
  wedges: {as: lime_wedges, optional: 0}
  salt: {as: salt, amount: {by: protein, none, any sausage, any smoked_sausage, mexican chorizo, any cooked_shellfish, any cooked_meat: {by: sauce, crushed tomato, tomato puree: 1/2 tsp, default: 1/8 tsp},
                            default: {by: sauce, any canned_tomato: {by: rich, none: 3/4 tsp, default: 1/4 tsp}, default: 1/4 tsp}}}
steps:
  - {do: whisk, in: medium_bowl, add: [sauce, stock, chili, chipotle], when: stock, say: "For the sauce, stir together {add} in {vessel}."}
  - {do: whisk, in: medium_bowl, add: [chili, chipotle], when: not stock, say: "Stir {add} into {sauce} in {vessel}."}
  - {do: layer_meat, add: protein, when: "not protein = any cooked_meat, any cooked_shellfish", before: null}
  - {do: layer_sweat, add: [onion, chile], minutes: 5}
  - {do: layer, later: [hard, veg], join: true, until: tender, how: "{hard,veg:=any firm_veg, any hardy_leaf, any potato, any root, any winter_squash:if}covered, with a splash of water"}
  - {do: layer_bloom, add: [garlic, cumin, oregano, spice, salt]}
  - {do: do, in: main_pan, from: plate, join: true, say: "Off the heat, [stir in {protein,beans,rich,cheese}, then ]moisten with a ladleful of [{stock:if}the sauce|{sauce}]."}
  - {do: do, in: pan, from: [main_pan, medium_bowl], work: 10,
     say: "Wrap {tortillas} in a damp towel and microwave until pliable, about 1 minute. Spread a thin layer of sauce in {vessel}. Roll the filling up in {tortillas:ref} and pack them in, seam down. Pour the rest of the sauce over[ and scatter with {cheese}]."}
  - {do: bake, oven: 400, minutes: 15-20, until: bubbling at the edges}
  - {do: serve, join: true, say: "Let stand for 5 minutes[, then top with {crema,toppings,cilantro}].[ Serve with {wedges}.]", work: 5}
