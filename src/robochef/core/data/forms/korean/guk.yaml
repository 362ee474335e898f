family: soup
aka: [korean soup, yukgaejang, dakgaejang, maeuntang, muguk]
courses: [soup, main, breakfast]
cuisines: [korean]
title: "{protein,hard,veg,leaves,beans:if}{chile,paste,salty:if}[{chile:=gochugaru:if}Spicy ]Korean [{protein:=beef:if}Beef and {hard,veg,leaves,beans,eggs:1}|{protein} and {hard,veg,leaves,beans,eggs:1}|{protein}|{hard,veg,leaves,beans,eggs}][{eggs:if} Soup[{noodles:if} with Noodles]|{noodles:if} Noodle Soup| Soup]"
salt: 0.7
slots:
  hard: {accept: [_hard_vegetable], reject: [_not_asian_vegetable, plantain], optional: 0, room: 2, star: true, amount: 340 g, cut: cut into bite-size pieces,
      prep: {acorn squash: "peeled, seeded and cut into bite-size pieces"}}
  cobs: {accept: [corn on the cob], optional: 0, star: true, amount: 2, cut: cut into thick rounds}
  leaves: {accept: [_asian_leaf], reject: [_odd_vegetable, sorrel], optional: 0, room: 2, star: true, amount: {any salad_leaf: 115 g, default: 170 g}}
  beans: {accept: [any canned_bean, any lentil, barley, farro, wheat berry], optional: 0, room: 2, star: true, amount: {any canned_bean: 1 can, default: 3/4 cup}}
  veg:
    as: soup_veg
    pick: [daikon, napa cabbage, zucchini, shiitake, soybean sprout]
    accept: [_quick_vegetable, any tomato, bamboo shoot, bean sprout, radish, leek, kimchi, cucumber, artichoke heart]
    count: 2
    optional: {by: hard, none: 1, default: {by: leaves, none: 0.5}}
    each: true
    amount: {any mushroom, carrot, celery, poblano, anaheim pepper: 140 g, default: 200 g}
    cut: {carrot, daikon: thinly sliced, green bean: halved, broccolini, chinese broccoli, broccoli rabe: cut into 2-inch lengths, broccoli, cauliflower: cut into small florets}
    size: {daikon: 0.6, any tomato: 0.4, any mushroom, bell pepper, cabbage: 0.6}
  protein:
    as: soup_protein
    pick: [chicken thigh, sirloin steak, cod, tofu]
    optional: {by: beans, none: 1, default: 0.3}
    accept: [_quick_meat, pork loin, _quick_seafood, any bivalve, any mince, _slow_meat, any ribs, any cured, any smoked_sausage, any sausage, ham, luncheon meat, corned beef, tofu,
        silken tofu, fried tofu, any cooked_meat, cooked shrimp, crab, lobster, tuna]
    amount: {any ribs, any poultry_bone_in, short rib, oxtail, lamb shank, veal shank, any bivalve: 800 g, any tough_cut: 560 g, any canned_fish: 2 can,
        prosciutto: 85 g, any cured, any deli, any smoked_sausage: 170 g, any cooked_meat, any cooked_shellfish: 280 g, default: 400 g}
    cut: {any poultry_cut, any chop, pork loin: thinly sliced, any steak: very thinly sliced against the grain, silken tofu: cut into cubes, any ribs: cut into single ribs,
        any sausage: casings removed, any cured, any deli: diced, beef chuck, beef round, brisket, pork shoulder, pork belly, lamb shoulder, mutton, goat: cut into 3/4-inch pieces}
    size: {any poultry_cut, any chop, pork loin: 0.45, any shellfish, tofu: 0.75, any sausage: 0.6, beef chuck, beef round, brisket, pork shoulder, pork belly, lamb shoulder: 0.65}
  noodles: {accept: [any noodle], reject: [shirataki noodle], optional: 0, quiet: true,
      amount: {korean rice cake, fresh udon noodle: 340 g, default: 140 g}}
  oil: {as: neutral_oil, amount: 1 tbsp}
  onion: {as: wok_onion, optional: 1, amount: {shallot: 2, default: 110 g}}
  garlic: {as: garlic, amount: {garlic: 4, default: 1 dose}}
  ginger: {as: ginger, optional: 0, amount: 2 tsp}
  chile: {pick: [gochugaru], accept: [any fresh_chile, red pepper flake], optional: 1, amount: {gochugaru: 1 tbsp, default: 1 dose}, quiet: true}
  paste: {pick: [doenjang, gochujang], accept: [miso], optional: 1, amount: 1 tbsp}
  stock: {pick: {by: protein, beef: [beef stock], fish, shellfish: [dashi], none, any tofu, silken tofu: [vegetable stock], default: [chicken stock]}, otherwise: [water],
      accept: [any stock], reject: [clam juice], amount: 5 cup}
  bay: {accept: [bay leaf, star anise, cinnamon stick], optional: 0, amount: 1, quiet: true}
  meal: {accept: [chickpea flour], optional: 0, amount: 3 tbsp, quiet: true}
  juice: {accept: [clam juice, tamarind water], optional: 0, amount: {tamarind water: 1/2 cup, default: 1 cup}}
  water: {pick: [water], room: 0, optional: {by: protein, any tough_cut, any ribs, any poultry_bone_in: 1,
      default: {by: noodles, none: {by: beans, any grain: 1}, default: 1}}, amount: {by: protein, any tough_cut, any ribs, any poultry_bone_in: 2 cup, default: 1 1/2 cup}}
  wine: {as: sake, accept: [sherry, rice wine, white wine, vermouth, beer], optional: 0}
  salty: {as: soy_sauce, accept: [fish sauce], optional: 1, amount: 1 1/2 tbsp}
  rich: null
  sweet: {as: cooks_sugar, optional: 0, amount: 2 tsp, quiet: true}
  eggs: {accept: [egg], exact: true, optional: 0, amount: 3, prep: beaten}
  last: {as: sesame_oil, accept: [rice vinegar, lime juice, lemon juice], room: 2}
  pepper: {as: pepper, amount: 1/4 tsp}
  herbs: {pick: [scallion], accept: [chive, garlic chive, cilantro, parsley, shiso, dill, sesame seed, nori, roasted gram, dried mint], optional: 1, room: 2, each: true, amount: {scallion: 3, dried mint: 1/4 tsp, default: 1 dose}}
  grain: {optional: {by: course, main, breakfast: {by: beans, any grain: 0, default: {by: noodles, none: 1}}}}
  seed_spice: {accept: [cumin, ground coriander, cumin seed, paprika, smoked paprika, garlic powder, onion powder, ground ginger, turmeric, curry powder, thyme, dried thyme], optional: 0,
      room: 2, each: true, amount: 0.6 dose}
steps:
  - {part: rice, when: "not protein = any tough_cut, any ribs"}
  - {do: brown, in: pot, fat: oil, add: protein, when: "protein = any mince, any tough_cut, any ribs, any poultry_bone_in, any cured, any sausage, any smoked_sausage",
     how: {any mince, any sausage: "breaking {add:it} up", default: turning now and then}, until: lightly browned}
  - {do: sweat, in: pot, add: onion, start: "[{hot:if}Turn the heat to medium. |Heat {oil} in {vessel} over medium heat. ]", minutes: 5, join: true}
  - {do: bloom, in: pot, add: [garlic, ginger, chile, paste, seed_spice, meal], start: "[{hot:if}|Heat {oil} in {vessel} over medium heat. ]", join: true}
  - {do: simmer, in: pot, add: [stock, juice, water, wine, salty, sweet, bay], minutes: 12, until: {by: cobs, none: {by: protein, none, any tofu: everything is tender, default: "{done}"}, default: everything is cooked through}, how: partly covered,
     later: {by: protein, any mince, any tough_cut, any ribs, any poultry_bone_in, any cured, any sausage, any smoked_sausage, any steak, any cooked_shellfish: [hard, cobs, beans, veg, leaves, noodles],
         default: [hard, cobs, beans, veg, leaves, noodles, protein]},
     say: "[{hot:if}Add {add} and bring to a boil|Bring {add} to a boil in {vessel}]. [{protein:=any mince, any tough_cut, any ribs, any poultry_bone_in:if}Skim, lower|Lower] the heat and simmer, {how},[ until {until}, {time}| for {time}].",
     then: "[{protein:=any bivalve:if}Discard any that stay shut.][Lift out {protein:ref:=any poultry_bone_in, short rib, oxtail, beef shank, lamb shank, veal shank}, pull the meat into shreds and return it, without the skin and bones.]"}
  - {do: reduce, in: pot, add: rich, always: false, finish: false, minutes: 2, join: true, say: "Stir in {add} and bring back to a bare simmer."}
  - {part: rice, when: "protein = any tough_cut, any ribs", meanwhile: true, before: "[When about 20 minutes remain, start {grain:!any cooked_grain:ref}.]"}
  - {do: fry, in: pot, add: protein, when: protein = any steak, pace: 0.25, minutes: 1,
     say: "Bring the soup to a rolling boil, drop in {add}, separating the slices, and cook just until no longer red, {time}."}
  - {do: fry, in: pot, add: protein, when: protein = any cooked_shellfish, finish: false, minutes: 1,
     say: "Turn the heat to low, fold in {add} and let {add:it} warm through for {time}."}
  - {do: fry, in: pot, add: eggs, finish: false, minutes: 1, say: "Drizzle {add} into the simmering soup and leave until set, {time}."}
  - {do: serve, in: pot, say: "[Discard {bay:ref}. ][Stir in {last,pepper,salt}. ]Ladle into bowls[, top with {herbs}] and serve[ with {grain}]."}
