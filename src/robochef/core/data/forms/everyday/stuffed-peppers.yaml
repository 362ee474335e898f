family: stuffed
aka: [stuffed, stuffed squash, stuffed zucchini, stuffed eggplant, stuffed vegetables]
courses: [main]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian]
title: "[{cuisine}-Style ]Stuffed {shell:plural} with [{protein} and {beans,grain,veg:1:plural}|{beans,grain,veg:plural}]"
sides: [side-salad, side-sauce]
slots:
  shell:
    pick: {by: cuisine, plain, american, british: [red bell pepper, zucchini, acorn squash], mexican: [poblano], cajun, caribbean, spanish, indian: [red bell pepper, green bell pepper], default: [red bell pepper, zucchini, eggplant]}
    accept: [bell pepper, poblano, zucchini, eggplant, acorn squash, delicata squash, portobello]
    reject: [baby eggplant]
    star: true
    amount: {eggplant, any winter_squash: 2, portobello: 8, default: 4}
    prep: {portobello: stemmed, zucchini, eggplant: "halved lengthwise, the middles scooped out and chopped", default: halved lengthwise and seeded}
  protein:
    pick: {by: cuisine, greek, moroccan, middle_eastern, indian: [ground lamb], italian: [italian sausage], default: [ground beef, ground turkey]}
    accept: [any mince, any sausage]
    optional: 0.75
    exact: true
    star: true
    amount: 340 g
    prep: {any sausage: casings removed}
  beans:
    pick: {by: cuisine, mexican, caribbean, american: [black bean], default: [chickpea, canned lentil]}
    accept: [any canned_bean, cooked chicken]
    optional: {by: protein, none: 1}
    amount: {any canned_bean: 1 can, default: 2 cup}
  grain:
    pick: {by: cuisine, middle_eastern: [bulgur], default: [rice, quinoa]}
    accept: [rice, quinoa, bulgur, orzo]
    reject: [instant rice, brown rice, black rice, red rice, sticky rice]
    amount: 1/2 cup
  oil: {as: cuisine_oil, amount: {by: protein, none: 1/4 cup, default: 2 tbsp}, divided: true}
  onion: onion
  veg:
    accept: [any mushroom, celery, carrot, any small_veg, any cooking_leaf, kale, apple, cauliflower, broccoli, fennel, leek]
    pick: {by: cuisine, cajun: [celery], indian: [pea], mexican: [corn], french, british: [mushroom]}
    optional: 1
    room: 2
    each: true
    amount: {cauliflower, broccoli, any mushroom: {by: protein, none: 280 g, default: 170 g}, default: 130 g}
    cut: {any mushroom, celery, carrot, apple, cauliflower, broccoli, fennel: finely chopped}
  garlic: garlic
  ginger: cuisine_ginger
  sauce: {as: cuisine_sauce, pick: {by: cuisine, plain, american, british: [worcestershire sauce], cajun: [hot sauce], caribbean: [scotch bonnet sauce]}}
  paste: cuisine_paste
  spice: {as: cuisine_spice, count: 3}
  spice2: simmered_spice2
  chile: second_chile
  herb: {as: cuisine_herb, optional: 1, pick: {by: cuisine, plain, american, italian: {by: shell, any winter_squash: [sage], default: [dried oregano]}, greek, mexican: [dried oregano], french, british, cajun, caribbean: [thyme]}}
  tomato:
    pick: [canned tomato]
    accept: [any canned_tomato, any tomato, salsa, marinara sauce]
    optional: {by: veg, apple: 0, default: {by: shell, any winter_squash: 0, default: 1}}
    amount: {any canned_tomato: 411 g, any tomato: 340 g, default: 1 cup}
    quiet: true
  stock: {as: stock, pick: {by: tomato, none: [vegetable stock], default: [water]}, amount: {by: tomato, none: 1 1/4 cup, default: {by: shell, zucchini: 1/2 cup, default: 3/4 cup}}}
  raisins: {as: seed_dried_fruit, pick: {by: cuisine, plain, american: [dried cranberry], default: [golden raisin]},
            optional: {by: shell, any winter_squash: 1, default: {by: cuisine, moroccan, middle_eastern: 0.7}}}
  acid: {as: cuisine_acid, optional: 0}
  zest: seed_zest
  fresh: cuisine_fresh
  brine: cuisine_brine
  cheese:
    as: cuisine_cheese
    pick: {by: cuisine, greek: [feta], italian: [mozzarella], french: [gruyere], spanish: [manchego], mexican, american, british, plain, cajun: [cheddar]}
    accept: [_cheese]
    reject: [brie, camembert]
    amount: {any hard_cheese: 60 g, default: 115 g}
  crunch: cuisine_crunch
  egg: {accept: [egg], exact: true, optional: 0, amount: 2}
  shell_salt: {pick: [salt], room: 0, optional: 1, amount: 1/4 tsp}
  salt: {as: salt, amount: {by: protein, any sausage: 1/4 tsp, default: {by: spice, cajun seasoning, taco seasoning: 1/8 tsp, default: {by: brine, none: 1/2 tsp, default: 1/4 tsp}}}}
  spray: seed_spray
steps:
  - {do: grease, in: sheet, add: spray, say: "Coat {vessel} with {add}."}
  - {do: roast, add: shell, oven: 400, finish: false, minutes: {any winter_squash: 35, eggplant: 25, portobello: 8, default: 15}, to: rack,
     say: "Rub {add} with {oil,shell_salt} and lay {add:it} cut side down on {vessel}. Roast until nearly tender, {time}."}
  - {do: fry, in: deep_skillet, fat: oil, add: [protein, onion, veg], always: true, finish: false, minutes: 8, level: medium-high, meanwhile: true,
     how: "[{protein:if}breaking up {protein:ref}|stirring often]", until: lightly browned,
     say: "{start}[Add {add}[{shell:=zucchini, eggplant:if}, along with the chopped middles,] and cook, {how}, until {until}, {time}.]"}
  - {do: bloom, add: [garlic, ginger, chile, paste, spice, spice2, herb], join: true}
  - {do: braise, add: [grain, tomato, stock, sauce, beans, raisins, salt, pepper], minutes: 15, until: "{grain:ref} {grain:is} tender and the liquid is absorbed",
     then: "[Stir in {brine,acid,zest}.]"}
  - {do: bake, in: sheet, from: [deep_skillet, rack], oven: 400, minutes: {by: egg, none: 15, default: 20-25}, work: 3, until: "{shell:ref} {shell:is} tender and [{cheese:if}the tops are browned|the filling is hot and crusty on top]",
     before: "[Let the filling cool for 5 minutes and beat in {egg}. ]Turn {shell:ref} over and pack with the filling.[ Top with {cheese}.]"}
  - {do: serve, add: [crunch, fresh], join: true}
