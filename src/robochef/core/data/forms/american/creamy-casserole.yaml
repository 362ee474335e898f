family: casserole
aka: [casserole, hotdish, tuna casserole, tuna noodle casserole, green bean casserole, chicken casserole, tetrazzini]
courses: [main, side]
cuisines: [american, plain]
title: "{protein,veg,starch:if}Creamy [{protein:1} and {starch,veg:1}|{protein:1}|{veg:1}[ and {starch:1}]|{starch:1}] Casserole"
pan: [dish, 7-by-11-inch]
sides: [side-salad]
slots:
  protein:
    pick: [cooked chicken, tuna, chicken breast]
    accept: [any poultry_cut, any chop, any mince, any sausage, any smoked_sausage, cooked turkey, ham, canned salmon, crab, cooked shrimp]
    reject: [_not_bite_size, duck breast, black pudding, chinese sausage]
    exact: true
    optional: {by: course, main: 1}
    star: true
    amount: {by: course, side: {any canned_fish: 1 can, default: 170 g},
             default: {any canned_fish: 2 can, ham, any smoked_sausage, any cooked_shellfish: 225 g, any cooked_meat: 340 g, default: 450 g}}
    size: {any sausage: 0.55}
    cut: {ham: diced, any sausage: casings removed}
  starch: {pick: [egg noodle, rice], accept: [_pasta, orzo, brown rice, wild rice, quinoa, barley, farro, cooked rice, hash brown, potato], reject: [arborio rice, sticky rice], optional: {by: course, main: 1}, room: 2, star: true,
           amount: {any rice, any grain: 3/4 cup, any cooked_grain: 2 cup, hash brown, any potato: 500 g, default: 170 g}, cut: {any potato: cut into 1/2-inch dice}, size: {any potato: 0.6}}
  veg: {pick: {by: course, side: [green bean, broccoli], default: [broccoli, pea]}, accept: [any firm_veg, any small_veg, carrot, asparagus, zucchini, yellow squash, spinach], reject: [_not_american_vegetable, cabbage],
        optional: 1, room: 3, star: true, amount: {by: starch, none: 570 g, default: 225 g}}
  oil: {as: butter, amount: 2 tbsp}
  onion: med_onion
  sweated: {pick: [cremini mushroom, celery], accept: [any mushroom, bell pepper, cabbage], optional: 0.8, room: 3, amount: {any mushroom: 200 g, cabbage: 340 g, default: 110 g}}
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  soup: {accept: [cream of mushroom soup, golden mushroom soup, cream of chicken soup, cream of celery soup, cream of potato soup, cream of vegetable soup, cream of shrimp soup, cheddar cheese soup, alfredo sauce, white sauce],
         optional: 0, room: 2, quiet: true, amount: 298 g}
  flour: {pick: [flour], accept: [cornstarch], when: not soup, amount: {cornstarch: 1 1/2 tbsp, default: 3 tbsp}}
  herb: {as: med_herb, pick: [dried thyme], amount: 0.7 dose}
  spice: {as: pantry_spice, accept: [garlic powder, onion powder, dried onion, paprika, cayenne, nutmeg, curry powder, mustard powder, onion soup mix, ranch seasoning], amount: {onion soup mix, ranch seasoning: 1 tbsp, default: 1 dose}}
  wine: {as: med_wine, optional: 0, amount: 3 tbsp}
  stock: {as: med_stock, pick: [chicken stock], optional: {by: soup, none: 1}, amount: {by: soup, none: 1 cup, default: 1/4 cup}}
  cube: seed_bouillon
  milk: {as: milk, accept: [any milk, evaporated milk, half-and-half], amount: {by: soup, none: 1 1/4 cup, default: 3/4 cup}}
  rich: {pick: [sour cream], accept: [any mayonnaise, cream, cream cheese, cottage cheese, greek yogurt], exact: true, optional: 0.6, room: 2, amount: 1/3 cup, quiet: true}
  tang: {pick: [dijon mustard, worcestershire sauce], accept: [lemon juice, soy sauce, hot sauce], optional: 1, room: 2, amount: 2 tsp, quiet: true}
  jarred: {accept: [canned mushroom, water chestnut, pimiento, canned green chile, artichoke heart, cooked bacon, scallion, parsley], optional: 0, room: 2, each: true, amount: 0.7 dose}
  cheese: {pick: [cheddar], accept: [any melting_cheese, any hard_cheese], exact: true, optional: 1, room: 2, amount: {any hard_cheese: 40 g, default: 100 g}, quiet: true}
  savor: {pick: [nutritional yeast], exact: true, optional: 1, when: [not cheese, not soup], amount: 1/4 cup, quiet: true}
  crumbs: {pick: {by: veg, green bean: [crispy fried onion], default: [panko, butter cracker]}, accept: [any crumb, saltine, potato chip, cornflake, stuffing mix, sliced almond, crouton, chow mein noodle, tortilla chip], optional: 1, amount: 50 g,
           prep: {butter cracker, saltine, potato chip, cornflake, tortilla chip: crushed}}
  spray: seed_spray
  crumb_butter: {as: melted_butter, when: "crumbs = any crumb, saltine, cornflake, stuffing mix", room: 0, amount: 1 tbsp}
steps:
  - {do: boil, later: {by: starch, cooked rice, hash brown: [veg], default: [starch, veg]}, pace: 0.85, until: barely tender, then: Drain well.}
  - {do: layer_meat, add: protein, when: "protein = any poultry_cut, any chop, any mince, any sausage, any smoked_sausage", before: null}
  - {do: layer_sweat, add: [onion, sweated], until: soft and any liquid has gone}
  - {do: layer_bloom, add: [garlic, flour, herb, spice], until: null}
  - {do: reduce, in: main_pan, add: [wine, soup, stock, cube, milk], finish: false, minutes: 4, before: "[{hot:if}|Heat {oil} in {vessel} over medium heat.]", say: "Gradually stir in {add} and simmer until smooth and thick, {time}."}
  - {do: stir, in: main_pan, from: [pasta_pot, plate], join: true, say: "Off the heat, stir in {rich,tang,savor,salt,pepper}, then {protein,starch,veg,jarred}."}
  - {do: bake, in: pan, from: main_pan, oven: 375, minutes: {by: starch, hash brown: 40-45, default: 20-25}, work: 3, until: bubbling and golden,
     before: "[Grease {vessel} with {spray}. ]Spread in {vessel}.[ Top with {cheese}.][ Toss {crumbs} with {crumb_butter} and scatter over.| Scatter with {crumbs}.]", then: Let it stand for 5 minutes before serving.}
