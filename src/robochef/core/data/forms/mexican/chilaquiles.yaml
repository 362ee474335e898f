family: eggs
aka: [migas]
courses: [breakfast, main]
cuisines: [mexican]
title: "Chilaquiles[{sauce:=salsa verde, green enchilada sauce:if} Verdes][ with {meat,ready,veg,eggs:plural}]"
slots:
  tortillas: {pick: [corn tortilla], accept: [tortilla chip], star: true, quiet: true, amount: {tortilla chip: 200 g, default: 12}, cut: {corn tortilla: cut into sixths}}
  chip_oil: {as: neutral_oil, when: tortillas = corn tortilla, room: 0}
  ready: {accept: [cooked chicken, cooked turkey, cooked pork, black bean, pinto bean], optional: 0, star: true, amount: {any canned_bean: 1 can, default: 225 g}}
  meat: {accept: [mexican chorizo, bacon, ground beef, ground pork, ground turkey], optional: 0, star: true, amount: {bacon: 115 g, default: 225 g}, cut: {bacon: chopped}}
  veg: {as: mex_veg, amount: 200 g}
  oil: {as: neutral_oil, amount: 1 tbsp}
  onion: {as: mex_onion, amount: 75 g}
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  chile: {as: mex_chile, accept: [any fresh_chile, chipotle in adobo], optional: 0.4}
  cumin: {as: mex_cumin, amount: 1/2 tsp}
  sauce: {pick: [salsa verde, enchilada sauce], accept: [salsa, green enchilada sauce], star: true, quiet: true, amount: 1 1/2 cup}
  stock: {pick: [water], accept: [chicken stock, vegetable stock], amount: 1/2 cup}
  eggs: {pick: [egg], exact: true, optional: 1, star: true, amount: 4}
  egg_oil: {as: neutral_oil, when: eggs, room: 0, amount: 1 tbsp}
  cheese: {as: mex_crumble, optional: 1}
  crema: {as: mex_crema, optional: 1, amount: 1/4 cup}
  toppings: {as: mex_toppings, optional: 1}
  cilantro: mex_cilantro
steps:
  - {do: roast, add: tortillas, with: chip_oil, when: chip_oil, oven: 400, minutes: 12-15, finish: false, how: turning once, until: crisp and golden, unattended: true}
  - {do: layer_meat, add: meat, before: null, to: null, until: {bacon: crisp, default: browned and cooked through}}
  - {do: layer, add: onion, later: veg, minutes: 4, until: tender}
  - {do: layer_bloom, add: [garlic, chile, cumin]}
  - {do: layer_simmer, add: [sauce, stock, ready], minutes: 4, finish: false, until: null}
  - {do: fry, in: nonstick, fat: egg_oil, add: eggs, minutes: 3-4, meanwhile: true, say: "Meanwhile, heat {fat} in {vessel} over medium heat and fry {add} until the whites are set, {time}."}
  - {do: fold, in: main_pan, from: sheet, work: 2, say: "Fold {tortillas} into the sauce for 1 to 2 minutes, until coated and just starting to soften."}
  - {do: serve, in: table, say: "Serve at once[, topped with {eggs,cheese,crema,toppings,cilantro}]."}
