family: sauce
aka: [pan sauce, mushroom sauce, onion gravy, cream sauce, wine sauce, mustard sauce]
courses: [sauce]
cuisines: [plain, american, british, french, cajun]
title: "[{cream:if}Creamy ][{meat,veg,sauce,wine:seed}|{meat,veg}|{wine}|{herb}|Brown] [{veg:=onion:if}Gravy|{cream,wine:if}Sauce|Gravy]"
serves: 6
salt: 0.7
sides: [side-potatoes, side-cutlet]
slots:
  meat:
    accept: [any cured, breakfast sausage, sausage meat]
    optional: 0
    star: true
    amount: {any cured: 85 g, default: 225 g}
    prep: {any sausage: casings removed and broken up}
  veg:
    pick: {by: cuisine, british: [onion], french: [shallot, mushroom], cajun: [onion], default: [mushroom, onion]}
    accept: [any mushroom, any onion, apple, celery]
    optional: 1
    room: 2
    star: true
    amount: {shallot: 100 g, celery: 100 g, default: 225 g}
    cut: thinly sliced
  butter: {as: butter, accept: [_cooking_fat], amount: {by: meat, none: 3 tbsp, default: 1 tbsp}}
  garlic: {as: garlic, optional: 0.5, amount: 2}
  herb: {pick: [thyme, sage, rosemary], accept: [_cooking_herb], reject: [lavender], optional: 1, room: 2, amount: 0.6 dose, each: true}
  spice:
    pick: {by: cuisine, cajun: [cajun seasoning]}
    accept: [paprika, garlic powder, onion powder, cayenne, nutmeg, green peppercorn, tomato paste]
    optional: 1
    room: 2
    amount: 0.6 dose
    each: true
  flour: {as: flour, amount: 3 tbsp}
  wine:
    pick: {by: cuisine, british: [ale, red wine], default: [white wine, red wine]}
    accept: [any wine, any beer, brandy, bourbon, apple cider]
    reject: [mirin, sake]
    exact: true
    optional: {by: cuisine, french: 1, plain, british: 0.4}
    star: true
    amount: {any spirit: 3 tbsp, default: 1/2 cup}
  stock:
    as: stock
    pick: {by: wine, red wine, port, any beer: [beef stock], white wine: [chicken stock], default: [chicken stock, beef stock]}
    accept: [any stock, milk]
    otherwise: [vegetable stock]
    star: true
    amount: 2 cup
  sauce:
    pick: {by: cuisine, french: [dijon mustard], default: [worcestershire sauce]}
    accept: [any mustard, soy sauce, miso, balsamic vinegar, red currant jelly, hot sauce, caper, lemon juice]
    otherwise: [soy sauce]
    optional: 1
    room: 2
    each: true
    amount: {any mustard, red currant jelly, caper: 1 tbsp, default: 2 tsp}
  cube: seed_bouillon
  cream:
    pick: [cream]
    accept: [any cream, any sour_cream]
    optional: {by: wine, red wine, any beer: 0, default: {by: cuisine, french: 0.8, plain: 0.3}}
    amount: 1/3 cup
  fresh: {as: fresh_herb, optional: 0, amount: 0.6 dose}
steps:
  - {do: fry, in: skillet, fat: butter, add: [meat, veg], always: true, minutes: {onion: 18-20, default: 7-8},
     say: "{start}[Add {add} and cook, stirring now and then, until soft and well browned, {time}.]"}
  - {do: bloom, add: [garlic, herb, spice, flour], minutes: {by: veg, none: {by: meat, none: {by: garlic, none: 6-8, default: 3}, default: 2}, default: 2},
     until: "[{veg,meat,garlic:if}it smells toasty|it is a deep tan and smells toasty]"}
  - {do: deglaze, add: wine, until: thick, minutes: 1, join: true}
  - {do: reduce, add: stock, finish: false, minutes: 6-8,
     say: "Pour in {add} a little at a time, whisking out the lumps[, and add {cube}]. Simmer, stirring often, until it coats a spoon, {time}."}
  - {do: serve, in: skillet, say: "[Stir {cream,sauce,fresh} into [{side_cutlet,side_root:if}the gravy|{vessel}]. ]Season with {salt,pepper} and serve hot."}
