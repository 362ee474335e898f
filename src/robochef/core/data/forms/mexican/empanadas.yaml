family: savory_pie
aka: [empanada, turnovers, hand pies]
courses: [appetizer, snack]
cuisines: [mexican]
title: "[{meat,ready:1} and {hard,veg,beans:1}|{meat,ready}|{hard,veg,beans:1} and {cheese:1}|{hard,veg,beans}] Empanadas"
serves: 6
makes: "{12} pastries"
salt: 0.8
slots:
  ready: {accept: [any cooked_meat, ham, corned beef, tuna, canned salmon, crab, crawfish, cooked shrimp, smoked mackerel], reject: [duck confit], optional: 0, star: true,
          amount: {any canned_fish: 2 can, ham: 170 g, default: 225 g}, cut: {any canned_fish, crab: "", default: finely chopped}}
  beans: {accept: [any canned_bean], optional: 0, star: true, amount: {by: meat, none: {by: ready, none: 1 can, default: 1 cup}, default: 1 cup}}
  hard: {accept: [potato, sweet potato, carrot, parsnip, rutabaga, turnip, celery root, beet, butternut squash, pumpkin, plantain], optional: 0, room: 2, star: true, amount: 200 g,
         cut: cut into 1/4-inch dice, size: 0.6}
  veg:
    pick: [poblano, corn]
    accept: [_quick_vegetable, _greens, apple]
    reject: [_odd_vegetable, sorrel, okra]
    optional: {by: hard, none: {by: ready, none: 0.6, default: 1}}
    room: 2
    star: true
    amount: {by: meat, none: {by: hard, none: {any small_veg: 1 cup, any cooking_leaf, any mushroom: 340 g, default: {by: beans, none: 225 g, default: 115 g}}, default: 115 g}, default: 115 g}
    cut: {any small_veg: "", default: finely chopped}
  meat:
    pick: [ground beef, mexican chorizo, chicken thigh]
    accept: [any mince, any sausage, any smoked_sausage, _quick_meat, pork loin, bacon]
    reject: [beef patty, t-bone steak, lamb chop, veal chop, duck breast]
    exact: true
    optional: {by: ready, none: {by: beans, none: {by: veg, none: 1, default: 0.75}}}
    star: true
    amount: {bacon, any smoked_sausage: 115 g, default: 225 g}
    cut: {any mince: "", any sausage: casings removed, default: finely diced}
    size: 0.6
  oil: {as: neutral_oil, accept: [_cooking_fat], amount: 1 tbsp}
  onion: {as: mex_onion, accept: [any onion, scallion], amount: 110 g}
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  chile: {as: mex_chile, accept: [any fresh_chile, any chile_powder, chipotle in adobo]}
  spices: {pick: [cumin, chili powder], optional: 1, count: 2, each: true, amount: 1 tsp, quiet: true}
  seed_spice: {as: cuisine_spice, pick: null, accept: [_savory_spice, _cooking_herb, ginger], reject: [_odd_spice, lavender, curry leaf], optional: 0, amount: 0.6 dose}
  sauce: {pick: [salsa], accept: [tomato sauce, canned tomato, any tomato, salsa verde, enchilada sauce, any stock], optional: 1, amount: 1/2 cup, quiet: true}
  extra: {accept: [olive, caper, raisin, currant, sun-dried tomato, roasted red pepper, pine nut, walnut, sliced almond], optional: 0, room: 2, each: true, amount: 3 tbsp, cut: {olive, roasted red pepper, walnut: chopped}}
  cheese: {pick: [monterey jack, queso fresco], accept: [_cheese, cream cheese, ricotta, brie], optional: {by: ready, fish: 0, default: 1}, amount: {any hard_cheese: 45 g, default: 85 g}}
  fresh: {as: mex_cilantro, accept: [any soft_herb], reject: [edible flower], amount: 0.7 dose}
  pastry: {pick: [pie crust], accept: [puff pastry], star: true, quiet: true, amount: 2}
  egg: {pick: [egg], exact: true, optional: 1, amount: 1, prep: beaten, quiet: true}
  dip: {pick: [crema], accept: [sour cream, guacamole, hot sauce], exact: true, optional: 1, amount: {hot sauce: 2 tbsp, default: 1/2 cup}, quiet: true}
  salt: {as: salt, amount: {by: meat, any sausage, any smoked_sausage, mexican chorizo, bacon: 1/8 tsp, none: 1/4 tsp, default: 1/2 tsp}}
steps:
  - {do: layer_meat, add: meat, to: null, before: null, until: {any mince, any sausage: browned and cooked through, default: browned}, how: {any mince, any sausage: "breaking {add:it} up finely", default: stirring now and then}}
  - {do: layer_sweat, add: onion, minutes: 4, join: true}
  - {do: layer, later: [hard, veg], join: true, until: tender and quite dry, how: "{hard,veg:=any potato, any root, any winter_squash, any firm_veg, any hardy_leaf:if}covered, with a splash of water"}
  - {do: layer_bloom, add: [garlic, chile, spices, seed_spice]}
  - {do: reduce, in: main_pan, add: [sauce, beans, salt, pepper], minutes: 3, finish: false, until: "[{sauce:if}thick|dry]",
     say: "Stir in {add} and cook until {until}, {time}.", then: "Spread on a plate and cool for 20 minutes[, then mix in {ready,extra,cheese,fresh}].", work: 20}
  - {do: do, in: sheet, from: main_pan, work: 15,
     say: "Roll out {pastry} to 1/8 inch thick and cut {12} rounds, 4 1/2 inches across, rerolling the scraps. Divide the filling among them, dampen the edges, fold over and crimp with a fork. Set on {vessel} lined with parchment paper[, brush with {egg}] and prick each once."}
  - {do: bake, oven: 400, minutes: 22-25, until: deep golden}
  - {do: serve, join: true, work: 5, say: "Cool for 5 minutes and serve warm[ with {dip}]."}
