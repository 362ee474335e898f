family: soup
aka: [sopa de tortilla, sopa azteca, pozole, posole, taco soup, caldo]
means: {pozole: [hominy], posole: [hominy]}
courses: [soup, main]
cuisines: [mexican]
title: "{protein,seafood,beans,veg,hominy:if}{tomato,chili,chipotle,chile:if}[{protein,seafood:1} and {veg:seed:1} |{protein,seafood:1} |{beans,veg:1} ][{hominy:if}Pozole|{chips:if}Tortilla Soup|Soup]"
slots:
  seafood: {accept: [shrimp, any white_fish], reject: [_not_bite_size], optional: 0, star: true, amount: 450 g}
  protein: {pick: [chicken thigh, chicken breast], accept: [any poultry_cut, cooked chicken, cooked turkey, pork shoulder, pork tenderloin, beef chuck, any mince], reject: [duck breast, beef patty, _imitation], exact: true,
            optional: {by: seafood, none: 1}, star: true, amount: {any cooked_meat: 340 g, default: 450 g}, cut: {any poultry_cut: "", any tough_cut, any chop: cut into 1-inch pieces}, size: {chicken breast: 1.15, any poultry_cut: 1.5}}
  hominy: {pick: [hominy], optional: {by: protein, pork: 1}, star: true, quiet: true, amount: 1 can}
  beans: {as: mex_beans, optional: {by: protein, none: {by: seafood, none: 1}, default: 0.3}, room: 2, each: true}
  veg: {as: mex_veg, pick: [corn, zucchini], accept: [any tender_veg, corn, _greens, cabbage, chayote, carrot, celery, potato, sweet potato, any winter_squash, green bean], optional: 0.6}
  oil: neutral_oil
  onion: mex_onion
  chile: mex_chile
  garlic: med_garlic
  chili: {as: mex_chili, pick: [ancho chile powder], accept: [chili powder, taco seasoning]}
  cumin: {as: mex_cumin, amount: 1 tsp}
  oregano: mex_oregano
  spice: pantry_spice
  seed_spice: {as: cuisine_spice, pick: null, optional: 0, reject: [_odd_spice, any spice_blend], amount: 0.7 dose}
  chipotle: mex_chipotle
  tomato: {as: med_tomato, pick: [fire-roasted tomato], accept: [any canned_tomato, any tomato, salsa, salsa verde, enchilada sauce], reject: [], optional: 1, amount: {any table_sauce, any cooking_sauce: 1 cup, default: 411 g}}
  stock: {as: med_stock, amount: {by: protein, any tough_cut: 6 cup, default: 5 cup}}
  cube: seed_bouillon
  lime: fresh_lime
  chips: {pick: [tortilla chip], optional: 1, amount: 85 g, prep: lightly crushed, quiet: true}
  toppings: {as: mex_toppings, optional: 1, count: 1-2}
  cheese: mex_crumble
  crema: {as: mex_crema, optional: 0.3}
  cilantro: mex_cilantro
steps:
  - {do: layer_brown, add: protein, when: "protein = any mince, any tough_cut", to: null, how: {any mince: "breaking {add:it} up", default: turning now and then}}
  - {do: layer_sweat, add: [onion, chile]}
  - {do: layer_bloom, add: [garlic, chili, cumin, oregano, spice, chipotle, seed_spice]}
  - {do: layer, add: tomato, finish: false, minutes: 5, until: darkened and thick, how: stirring often}
  - {do: layer_simmer, add: {by: protein, any mince, any tough_cut: [stock, cube, hominy, salt], any poultry_cut: [stock, cube, protein, hominy, salt], default: [stock, cube, hominy, salt]},
     later: {by: protein, any cooked_meat, any chop: [protein, veg, beans], default: [veg, beans]}, minutes: 15, how: partly covered,
     then: "[Lift out {protein:=any poultry_cut:ref}, shred with two forks and return to the pot.]"}
  - {do: layer_last, add: seafood}
  - {do: serve, say: "[Stir in {lime}. ]Ladle into bowls[ and top with {chips,toppings,cheese,crema,cilantro}]."}
vessels: {main_pan: [a large pot, the pot]}
