family: salsa
aka: [relish, corn relish, pepper relish, onion relish, onion jam, bacon jam, agrodolce]
means: {corn relish: [corn], pepper relish: [red bell pepper], onion relish: [onion], onion jam: [onion], bacon jam: [bacon, onion]}
courses: [sauce]
cuisines: [plain, american, british, italian, spanish, cajun]
title: "[{bacon:1} and {veg:1} Relish|[{cuisine}-Style |Tangy ]{veg} Relish]"
serves: 8
salt: 0.7
sides: [side-cutlet]
slots:
  veg:
    pick: {by: cuisine, italian: [eggplant, red bell pepper], spanish: [red bell pepper], british: [red onion], cajun: [green tomato, cabbage], default: [corn, red bell pepper, red onion]}
    accept: [corn, bell pepper, poblano, anaheim pepper, zucchini, yellow squash, eggplant, green tomato, cucumber, cabbage, cauliflower, any stalk, any onion,
             carrot, radish, green bean, any mushroom, chayote]
    reject: [pearl onion, mirepoix, enoki]
    room: 3
    star: true
    amount: 450 g
    cut: {corn: "", any onion: thinly sliced, default: cut into 1/4-inch dice}
  bacon: {as: seed_bacon, star: true}
  oil: {as: cuisine_oil, accept: [_cooking_fat], amount: {by: bacon, none: 2 tbsp, default: 1 tsp}}
  onion: {pick: [onion], optional: {by: veg, any onion: 0, default: 1}, room: 0, amount: 100 g, cut: finely chopped}
  garlic: {as: garlic, optional: 0.5, amount: 2, quiet: true}
  chile: {as: cuisine_chile, pick: {by: cuisine, plain, american, cajun: [jalapeno], italian: [red pepper flake]}, optional: {by: veg, any onion: 0, default: 1}}
  spice:
    pick: {by: cuisine, italian: [dried oregano], spanish: [smoked paprika], cajun: [cajun seasoning], default: {by: veg, any onion, any mushroom: [thyme], default: [mustard seed, celery seed]}}
    accept: [any ground_spice, any seed_spice, allspice, ginger, curry powder, chili powder, _cooking_herb]
    reject: [_odd_spice, lavender]
    optional: 1
    count: 2
    room: 3
    each: true
    amount: 0.6 dose
  vinegar:
    pick: {by: cuisine, italian: [red wine vinegar], spanish: [sherry vinegar], default: {by: veg, any onion, any mushroom: [balsamic vinegar], default: [cider vinegar]}}
    accept: [_acid]
    reject: [olive brine]
    amount: {any citrus_juice, sherry vinegar, balsamic vinegar: 1/4 cup, default: 1/3 cup}
  sugar: {as: cooks_sugar, accept: [brown sugar, _table_syrup, molasses], optional: null, amount: {by: cuisine, italian, spanish: 2 tbsp, default: 3 tbsp}}
  water: {pick: [water], accept: [red wine, white wine, port, any beer, apple cider, coffee, bourbon], amount: 1/4 cup}
  extra: {pick: [golden raisin, caper], accept: [raisin, currant, dried cranberry, olive, any tomato, apple, pimiento, tomato paste], optional: {by: cuisine, italian: 1}, count: 2, room: 2,
          each: true, amount: {any tomato, apple: 170 g, caper, tomato paste: 2 tbsp, default: 1/4 cup}, cut: {any tomato, apple, olive: finely chopped}}
  last: {pick: {by: cuisine, italian: [basil], spanish: [parsley], british: [whole-grain mustard], cajun: [creole mustard]}, optional: 1, room: 2, each: true, amount: 0.7 dose,
           accept: [any soft_herb, scallion, any mustard, hot sauce, worcestershire sauce, pine nut]}
  pepper: {as: pepper, amount: 1/4 tsp}
  salt: {as: salt, amount: {by: bacon, none: 3/4 tsp, default: 1/4 tsp}}
steps:
  - {do: sweat, in: skillet, fat: oil, add: bacon, minutes: 5, until: the fat runs and the edges are crisp}
  - {do: sweat, in: skillet, fat: oil, start: "[{hot:if}|Heat {fat} in {vessel} over medium heat. ]", add: [onion, veg, salt], join: true,
     minutes: {by: veg, any onion: 20-25, eggplant, any mushroom: 10-12, default: 6-8}, until: {by: veg, any onion: very soft and golden, eggplant, any mushroom: soft and golden, default: beginning to soften}}
  - {do: bloom, add: [garlic, chile, spice], join: true}
  - {do: reduce, add: {by: vinegar, any citrus_juice: [sugar, water, extra, pepper], default: [vinegar, sugar, water, extra, pepper]}, finish: false, minutes: 10-12, how: stirring now and then, until: tender and coated in a little syrup}
  - {do: serve, work: 20, before: "[Off the heat, add {vinegar:=any citrus_juice}. ]Cool to room temperature[ and stir in {last}].",
     say: "[{side_cutlet:if}Serve it in a bowl, for spooning over|Serve on sandwiches, or with anything off the grill]. It keeps for 5 days in the refrigerator."}
