family: sauce
aka: [sausage sauce, ragu sauce, sunday gravy]
courses: [sauce]
cuisines: [italian, plain, american, british, french, greek, spanish, cajun, moroccan, middle_eastern, indian, caribbean]
title: "[{cuisine}-Style |Slow-Simmered ]{meat}[ and {mushrooms:1}] Ragù"
serves: 6
salt: 0.52
sides: [side-pasta]
slots:
  meat:
    pick: {by: cuisine, italian: [italian sausage, ground beef], greek, moroccan, middle_eastern, indian: [ground lamb], spanish, cajun: [ground pork], default: [ground beef]}
    accept: [any mince, any sausage, beef chuck, pork shoulder, lamb shoulder, veal shoulder, wild boar, chicken thigh, any steak, any chop]
    reject: [beef patty, mexican chorizo, soy chorizo, lamb chop, veal chop, t-bone steak, rib eye steak, beef tenderloin, gammon steak, cube steak, breakfast sausage]
    room: 2
    star: true
    amount: 450 g
    prep: {any sausage: casings removed}
    cut: {any mince, any sausage: "", default: cut into 1/4-inch dice}
    size: {any tough_cut: 0.6}
  bacon: {as: med_bacon, amount: 85 g}
  oil: {as: med_oil, accept: [any oil, any butter], amount: 2 tbsp}
  onion: med_onion
  base: {pick: {by: cuisine, cajun: [celery, green bell pepper], spanish, caribbean: [red bell pepper], indian, middle_eastern: [], moroccan: [carrot], default: [carrot, celery]}, accept: [any stalk, bell pepper, zucchini, eggplant],
         optional: 1, count: 2, room: 3, each: true, amount: {carrot, celery: 70 g, default: 150 g}, cut: finely chopped}
  mushrooms: {pick: [cremini mushroom], accept: [any mushroom], reject: [enoki], optional: {by: cuisine, french: 1}, amount: 225 g, cut: chopped}
  garlic: med_garlic
  ginger: {as: ginger, optional: {by: cuisine, indian, caribbean: 1}}
  paste: {as: med_paste, pick: [tomato paste], optional: 1}
  herb: {as: med_herb, pick: {by: cuisine, french, british, cajun, spanish, caribbean: [thyme], moroccan, middle_eastern, indian: [], default: [dried oregano]}}
  spice: {pick: {by: cuisine, greek: [cinnamon, allspice], spanish: [smoked paprika], cajun: [cajun seasoning], moroccan: [ras el hanout, harissa], middle_eastern: [baharat, aleppo pepper],
                 indian: [garam masala, cumin, kashmiri chile powder], caribbean: [allspice, scotch bonnet]}, optional: 1, count: 3, room: 3, each: true, amount: 0.9 dose,
          accept: [paprika, fennel seed, garlic powder, onion powder, nutmeg, cumin, chili powder, any chile_powder, any fresh_chile]}
  wine: {as: med_wine, optional: {by: cuisine, moroccan, middle_eastern, indian, caribbean: 0, default: 1},
          pick: {by: meat, chicken, turkey, pork, veal: [white wine], default: [red wine]}, accept: [red wine, white wine, sherry, marsala, any beer]}
  tomato: {as: med_tomato, pick: [crushed tomato], amount: {any tomato: 900 g, marinara sauce: 3 cup, default: 794 g}}
  stock: {pick: [water], accept: [any stock, milk], reject: [dashi, kombu dashi], amount: {by: meat, any mince, any sausage: 1/2 cup, default: 1 1/2 cup}}
  bay: bay_leaf
  extra: {pick: [worcestershire sauce], accept: [sugar, brown sugar, balsamic vinegar, olive, caper, sun-dried tomato, hot sauce], optional: {by: cuisine, british, american, cajun: 1},
          room: 2, each: true, amount: {any sugar: 1 tsp, default: 0.8 dose}}
  last: {accept: [cream, mascarpone, ricotta, any hard_cheese], optional: 0, room: 2, each: true, amount: 1/3 cup}
  fresh: {as: med_fresh, pick: {by: cuisine, italian, plain, american: [basil], indian, moroccan: [cilantro], caribbean: [scallion], default: [parsley]}}
steps:
  - {do: brown, in: dutch_oven, fat: oil, add: [meat, bacon], minutes: 8, how: {any mince, any sausage: breaking up the lumps, default: stirring now and then}}
  - {do: sweat, add: [onion, base, mushrooms], minutes: 8, say: "Turn the heat to medium, add {add} and cook until soft, {time}."}
  - {do: bloom, add: [garlic, ginger, paste, herb, spice], minutes: 2, join: true}
  - {do: deglaze, add: wine}
  - {do: simmer, add: [tomato, stock, bay, extra, salt, pepper], minutes: {by: meat, any mince, any sausage, any poultry_cut: 40-45, default: 75-90}, until: thick and rich,
     how: partly covered and stirring now and then}
  - {do: serve, before: "[Discard {bay:ref}. ][Stir in {last,fresh}.]", say: "Taste for salt, and serve hot[{side_pasta:if}, for ladling over|, or cool and refrigerate for up to 4 days]."}
