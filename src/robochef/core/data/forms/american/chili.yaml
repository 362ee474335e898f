family: chili
aka: [chilli, chili con carne, chilli con carne, bean chili]
means: {chili: [cumin], chilli: [cumin]}
courses: [main, soup]
cuisines: [american, plain, mexican]
title: "[{chipotle:=chipotle in adobo, chipotle paste:if}Smoky ][{protein:=ground beef:if}{protein:=brisket} and Ground Beef|{protein:=beef:if}{protein:=pork:if}Beef and Pork|{protein:1}[ and {hard,beans:1}]|{hard,veg:1}[ and {beans:1}]|{beans}] Chili"
sides: [rice, side-bread]
slots:
  hard: {accept: [sweet potato, any winter_squash, carrot, potato, parsnip], reject: [_odd_vegetable], optional: 0, room: 2, star: true, amount: {carrot: 200 g, default: 400 g},
         size: {any root: 2.2, default: 1.6}}
  protein:
    pick: [ground beef, ground turkey, beef chuck]
    accept: [any mince, any sausage, beef chuck, beef round, brisket, pork shoulder, chicken thigh, chicken breast, venison, bison, cooked turkey, cooked chicken]
    reject: [beef patty]
    exact: true
    optional: {by: hard, none: 1}
    room: 2
    star: true
    amount: {any tough_cut: 680 g, any cooked_meat, any sausage: 340 g, default: 450 g}
    cut: {any tough_cut, any steak: cut into 3/4-inch cubes, any sausage: casings removed}
  beans: {as: mex_beans, pick: [kidney bean, pinto bean, black bean], accept: [any canned_bean, baked bean], optional: 1, room: 3, each: true, count: 1-2}
  bacon: {as: med_bacon, accept: [bacon, chorizo, smoked sausage]}
  oil: {as: neutral_oil, amount: 1 tbsp}
  onion: med_onion
  bell: {as: trinity_pepper, pick: [red bell pepper, green bell pepper, poblano], accept: [bell pepper, celery], cut: diced}
  veg: {as: mex_veg, pick: [corn, zucchini], optional: {by: protein, none: 1}}
  garlic: med_garlic
  chile: {as: mex_chile, optional: 0.5}
  chili: {as: mex_chili, pick: [chili powder], accept: [taco seasoning, ancho chile powder], optional: null, otherwise: [smoked paprika], amount: 2 tbsp}
  cumin: {as: mex_cumin, amount: 2 tsp}
  oregano: {as: mex_oregano, accept: [oregano, dried basil, dried thyme, italian seasoning, bay leaf], room: 2}
  spice: {as: pantry_spice, pick: [smoked paprika], optional: 0.6}
  chipotle: {as: mex_chipotle, optional: 0.5}
  secret: {pick: [cocoa powder, cinnamon, worcestershire sauce], accept: [unsweetened chocolate, dark chocolate, brown sugar, molasses, allspice, hot sauce, barbecue sauce, ketchup], optional: 0.5, room: 2, each: true, quiet: true,
           amount: {cinnamon, allspice: 1/4 tsp, any chocolate, unsweetened chocolate: 15 g, cocoa powder: 2 tsp, default: 1 tbsp}}
  tomato: {pick: [crushed tomato, fire-roasted tomato], accept: [any canned_tomato, any tomato, salsa, tomato juice, tomato soup, pumpkin puree], room: 2, amount: {salsa, tomato soup, tomato sauce: 425 g, default: 794 g}, quiet: true}
  stock: {as: med_stock, accept: [any stock, beer, coffee, red wine], room: 2, amount: {by: protein, any tough_cut: 2 1/2 cup, default: 1 1/2 cup},
          prep: {chicken stock, beef stock, vegetable stock: preferably low-sodium}}
  cube: seed_bouillon
  masa: {accept: [masa harina, cornmeal, cornstarch, flour], optional: 0, amount: {cornstarch: 1 tbsp, default: 2 tbsp}, quiet: true}
  acid: {pick: [cider vinegar], accept: [lime juice, red wine vinegar, white vinegar], optional: 1, amount: 2 tsp, quiet: true}
  cheese: {as: mex_melt, pick: [cheddar], exact: true, amount: 85 g}
  crema: {as: mex_crema, pick: [sour cream]}
  toppings: {as: mex_toppings, pick: [scallion], accept: [avocado, cilantro, pickled jalapeno, tortilla chip, black olive, radish], amount: {avocado: 1, scallion: 2, radish: 4, tortilla chip: 60 g, default: 1/4 cup}}
  salt: {as: salt, amount: {by: cube, none: {by: protein, any sausage, any smoked_sausage, mexican chorizo: 1/4 tsp, default: {by: tomato, tomato sauce, salsa, tomato soup: 1/4 tsp, default: {by: veg, any jarred_veg: 1/4 tsp, default: 3/4 tsp}}}, default: 1/4 tsp}}
steps:
  - {do: layer_brown, add: protein, to: null, how: "[{add:=any tough_cut:if}[{add:=any mince, any sausage:if}one at a time|turning now and then]|{add:=any mince, any sausage:if}breaking {add:it} up|turning now and then]", when: "not protein = any cooked_meat, chicken breast"}
  - {do: layer_brown, add: protein, when: protein = chicken breast, minutes: 4, how: turning once, until: golden}
  - {do: layer_sweat, add: [bacon, onion, bell, chile], until: softened}
  - {do: layer_bloom, add: [garlic, chili, cumin, oregano, spice, chipotle]}
  - {do: layer_simmer, add: [tomato, stock, cube, secret, salt], later: {by: protein, any cooked_meat, chicken breast: [hard, beans, veg, protein], default: [hard, beans, veg]}, minutes: 40,
     how: partly covered and stirring now and then, until: "the chili is thick[ and {protein,hard:=any tough_cut, any potato, any root, any winter_squash:ref} can be cut with a spoon][ and {protein:=chicken breast:ref} is cooked through (165°F)]"}
  - {do: reduce, add: masa, always: false, minutes: 5, say: "Mix {add} with a splash of cold water, stir it in and simmer for {time}."}
  - {do: serve, say: "[Discard {oregano:=bay leaf:ref}. ][Stir in {acid} and taste|Taste] for salt. Ladle into bowls[ and top with {cheese,crema,toppings}]."}
vessels: {main_pan: [a Dutch oven or heavy pot, the pot]}
