family: stew
aka: [beef stew, chicken stew, lamb stew, pork stew, casserole, braise, goulash]
means: {goulash: [beef chuck, paprika, bell pepper]}
courses: [main]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, chinese, korean, vietnamese]
title: "[{hard,veg,beans,tomato,onion:if}[{cuisine}-Style ]{protein:1}[ and {beans:1}] Stew[ with {hard,veg:plural}| with {tomato,onion:plural}]|Braised {protein:1:plural}[{flour:if} in Brown Gravy]]"
sides: [side-salad, side-bread, side-sauce]
slots:
  protein:
    pick:
      by: cuisine
      greek, moroccan, middle_eastern, indian: [lamb shoulder, chicken thigh]
      mexican, spanish, caribbean: [pork shoulder, chicken thigh]
      default: [beef chuck, chicken thigh, pork shoulder]
    accept: [any tough_cut, any poultry_bone_in, chicken thigh, any sausage]
    reject: [octopus, conch, frog leg, chicken wing]
    exact: true
    star: true
    amount: {short rib, oxtail, beef shank, lamb shank, veal shank: 1400 g, any poultry_bone_in: 1000 g, any sausage: 560 g, default: 800 g}
    cut: {chicken thigh: cut into large chunks}
    size: {chicken thigh: 2}
  oil: cuisine_oil
  bacon:
    as: seed_bacon
    accept: [any cured, any smoked_sausage]
    pick: {by: cuisine, french: [bacon], spanish: [chorizo], cajun: [andouille]}
    optional: 0.7
    exact: true
  onion: onion
  stalk: {pick: [celery], accept: [any stalk], optional: {by: cuisine, plain, american, british, french, italian, cajun: 0.7}, amount: 120 g, quiet: true}
  side_pasta: {optional: 0}
  hard:
    pick:
      by: side_pasta
      none:
        by: cuisine
        japanese, korean, chinese, vietnamese: [daikon, carrot]
        caribbean, moroccan, thai: [sweet potato, carrot]
        middle_eastern: [carrot]
        british: [carrot, parsnip, potato]
        default: [potato, carrot]
      default: [carrot]
    accept: [_hard_vegetable]
    reject: [_odd_vegetable, beet]
    optional: 1
    count: 2
    room: 3
    star: true
    amount: {by: cuisine, middle_eastern: 340 g, default: 500-600 g}
    cut: cut into large chunks
    size: 1.4
  veg:
    pick:
      by: cuisine
      french, british, plain: [cremini mushroom]
      chinese, japanese, korean, thai, vietnamese: [shiitake]
      cajun: [green bell pepper]
      middle_eastern: [green bean, okra, eggplant]
      mexican: [poblano]
      default: [red bell pepper, green bean]
    accept: [_quick_vegetable, _greens, apple, hominy, artichoke heart, pineapple]
    reject: [_odd_vegetable, any small_veg]
    optional: {by: cuisine, cajun, middle_eastern, mexican, spanish: 1, default: 0.4}
    room: 2
    amount: {any cooking_leaf, any hardy_leaf, celery: 140 g, default: {by: hard, none: 500 g, default: 250 g}}
    size: 1.4
  peas: {pick: [pea], accept: [any small_veg], optional: {by: cuisine, plain, american, british, french: 0.5}, amount: 1 cup}
  garlic: garlic
  ginger: cuisine_ginger
  sauce:
    as: cuisine_sauce
    pick:
      by: cuisine
      chinese, japanese, korean: [soy sauce]
      thai, vietnamese: [fish sauce]
      british, american, plain: [worcestershire sauce]
      caribbean: [scotch bonnet sauce]
    amount: {soy sauce, fish sauce: 3 tbsp, default: 1 dose}
  paste:
    as: cuisine_paste
    pick:
      by: cuisine
      korean: [gochujang]
      chinese: [hoisin sauce]
      mexican: [chipotle in adobo]
      moroccan: [harissa]
      caribbean: [jerk paste]
      default: [tomato paste]
    optional: 1
    amount: {tomato paste, gochujang, hoisin sauce: 2 tbsp, default: 1 dose}
    quiet: true
  spice: {as: cuisine_spice, count: 3}
  spice2: simmered_spice2
  chile: second_chile
  herb: {as: cuisine_herb, optional: {by: sauce, soy sauce, fish sauce: 0, default: 1}}
  sweet: {as: cuisine_sweet, pick: {by: cuisine, chinese, korean, vietnamese, caribbean: [brown sugar]}, amount: 1 tbsp}
  whole: {pick: {by: cuisine, chinese, vietnamese: [star anise], greek: [cinnamon stick], korean: [], default: [bay leaf]},
          accept: [bay leaf, cinnamon stick, star anise, juniper berry, cardamom pod, bouquet garni, allspice berry, clove, dried lime], optional: 1, room: 2}
  flour: {pick: [flour], optional: {by: cuisine, plain, american, british, french, cajun, caribbean: 1}, amount: 3 tbsp}
  wine:
    as: cuisine_wine
    pick:
      by: cuisine
      chinese: [shaoxing wine]
      british: [ale]
      plain, french, italian, greek, spanish: {by: protein, beef, lamb: [red wine], default: [white wine]}
    accept: [any wine, any beer, apple cider, orange juice]
    optional: 1
    amount: {shaoxing wine, sake, mirin, sherry, port: 1/4 cup, default: 1 cup}
  tomato:
    pick: [canned tomato]
    accept: [any canned_tomato, any tomato]
    optional: {by: cuisine, italian, greek, spanish, mexican, moroccan, middle_eastern, indian, cajun: 1}
    amount: {any tomato: 400 g, default: 1 can}
    quiet: true
  stock:
    as: cuisine_stock
    amount: {by: protein, beef shank, lamb shank, veal shank, oxtail: 2 1/2 cup, any tough_cut: {by: tomato, none: 2 1/2 cup, default: 1 1/2 cup}, default: {by: tomato, none: 1 1/2 cup, default: 1 cup}}
  beans: {accept: [any canned_bean], optional: 0, amount: 1 can, star: true}
  dried: seed_dried_savory
  raisins: {as: seed_dried_fruit, pick: [dried apricot, prune], optional: {by: cuisine, moroccan: 1}, amount: 1/2 cup}
  cream:
    pick: {by: cuisine, caribbean: [coconut milk]}
    accept: [cream, sour cream, creme fraiche, coconut milk, peanut butter]
    optional: 1
    amount: {coconut milk: 1 cup, default: 1/3 cup}
  acid: {as: cuisine_acid, optional: {by: cuisine, thai, vietnamese, mexican, caribbean, greek, moroccan, middle_eastern: 1}, amount: 1 tbsp}
  zest: seed_zest
  butter: {pick: [butter], exact: true, room: 0, optional: 1, when: [stock = water, flour, not cream, not sauce], amount: 2 tbsp}
  fresh: cuisine_fresh
  brine: cuisine_brine
  cheese: {as: cuisine_cheese, optional: 0}
  crunch: {as: cuisine_crunch, optional: 0}
  drizzle: cuisine_drizzle
  salt: {as: salt,
         amount: {by: spice, cajun seasoning, taco seasoning, jerk seasoning, old bay seasoning, adobo seasoning, sazon, steak seasoning: 1/2 tsp,
                  default: {by: sauce, soy sauce, fish sauce: 1/4 tsp, default: {by: protein, any sausage: 1/4 tsp, default: {by: bacon, none: 1 tsp, default: 3/4 tsp}}}}}
  grain:
    quiet: true
    optional:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese, indian, caribbean, cajun, mexican, moroccan, middle_eastern: {by: hard, potato: 0, default: {by: side_pasta, none: {by: side_bread, none: 1}}}
  side_bread:
    pick: {by: cuisine, mexican: [corn tortilla], middle_eastern, moroccan: [pita], default: [country bread]}
    quiet: true
    optional: {by: cuisine, chinese, korean: 0, default: {by: grain, none: {by: side_pasta, none: 1}}}
steps:
  - {do: season, add: protein, when: not protein = any sausage}
  - {do: brown, in: dutch_oven, from: board, fat: oil, add: protein, minutes: 8-10, how: {any sausage: turning often, default: in batches}, to: plate}
  - {do: sweat, add: [bacon, onion, stalk], start: "Turn the heat to medium. ", minutes: {by: bacon, none: 6-8, default: 8-10},
     until: "[{bacon:ref} {bacon:is} golden and the rest has softened|softened]"}
  - {do: toast, add: [butter, flour], when: [butter, flour, not onion], minutes: 4-5, start: "Turn the heat to medium. ", verb: stir, how: null, until: a rich brown}
  - {do: bloom, add: [garlic, ginger, chile, paste, spice, spice2, herb], when: [butter, flour, not onion], join: true}
  - {do: bloom, add: [garlic, ginger, chile, paste, spice, spice2, herb, butter, flour], when: onion, join: true}
  - {do: bloom, add: [garlic, ginger, chile, paste, spice, spice2, herb, flour], when: [not onion, not butter], join: true}
  - {do: stir, add: [salt, pepper], when: protein = any sausage, join: true, lead: Season with}
  - {do: deglaze, add: wine}
  - {do: stir, add: stock, when: flour, join: true, say: "Stir in {add} a little at a time, so that there are no lumps."}
  - {do: braise, add: {by: flour, none: [stock, tomato, sauce, sweet, whole, dried, protein], default: [tomato, sauce, sweet, whole, dried, protein]}, later: [hard, veg],
     minutes: {by: protein, any sausage: 15, default: 25-30}, how: covered}
  - {part: rice, meanwhile: true, opening: "With about 20 minutes to go,"}
  - {do: reduce, in: dutch_oven, finish: false, minutes: 5-10, before: "[Discard {whole:ref}. ][Lift out {protein:=beef shank, lamb shank, veal shank, turkey leg:ref}, pull the meat from the bones in large pieces and return it.]",
     say: "Skim off any fat[, stir in {beans,raisins}] and let the pot bubble, uncovered, until the sauce coats a spoon, {time}.[ Add {peas} for the last 3 minutes.]"}
  - part: side-pasta
  - {do: serve, in: dutch_oven, before: "[Off the heat, stir in {cream,brine,acid,zest,drizzle}. ]Taste for salt.[ Toss {side_pasta:ref} with a ladleful of the sauce.]", add: [cheese, crunch, fresh],
     how: {by: side_pasta, none: "with {grain:ref}", default: "over {side_pasta:ref}"}}
