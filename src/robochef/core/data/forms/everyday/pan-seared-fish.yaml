family: skillet
aka: [seared fish, pan-fried fish, seared scallops, pan seared]
courses: [main]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, chinese, japanese, korean,
           thai, vietnamese]
title: "[{cuisine}-Style ]Seared {protein:plural}[ with {fruit,veg:plural}| with {acid:=any citrus_juice}[ and {fresh:1:plural}]|{butter:=butter:if}[{water,wine,cream:if}| with Brown Butter]]"
sides: [side-salad, side-sauce]
slots:
  protein:
    pick: [salmon, cod, sea bass, trout, halibut, snapper]
    accept: [any white_fish, any oily_fish, scallop]
    reject: [_odd_seafood]
    star: true
    amount: 600-680 g
    prep: {any shellfish: "", default: cut into portions}
    size: {any shellfish: 1, tuna steak: 1, sole, flounder, tilapia, basa, trout, catfish: 1, default: large}
  fruit: {accept: [peach, nectarine, apricot, mango, pineapple, grape, apple, pear, plum, fig, orange], optional: 0, room: 2, star: true, amount: 280 g, cut: {grape: halved, default: sliced}}
  veg:
    pick:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese: [bok choy, sugar snap pea]
      mexican, cajun: [corn, zucchini]
      caribbean: [red bell pepper, okra]
      spanish, moroccan: [red bell pepper, spinach]
      british: [pea, leek, asparagus]
      indian, greek, middle_eastern: [spinach, green bean]
      default: [asparagus, green bean, zucchini, spinach, cherry tomato]
    accept: [_quick_vegetable, _greens, any tomato, leek, any canned_bean]
    reject: [_odd_vegetable, arugula, watercress]
    optional: {by: fruit, none: 1}
    room: 2
    star: true
    amount: {any cooking_leaf, any hardy_leaf, any small_veg: 340 g, any canned_bean: 2 can, celery: 225 g, default: 450 g}
    cut: {cherry tomato: halved, any tomato: cut into thick wedges}
  oil: {as: cuisine_oil, divided: true}
  bean_garlic: {pick: [garlic, cherry tomato], count: 2, each: true, when: veg = any canned_bean, optional: 1, room: 0, amount: {garlic: 2, default: 225 g}}
  onion: {as: onion, pick: [shallot], accept: [any onion, ramp], optional: {by: cuisine, french, vietnamese, thai: 1}, amount: {ramp: 85 g, default: 50 g}, room: 1}
  garlic: garlic
  ginger: cuisine_ginger
  sauce: {as: cuisine_sauce, amount: {soy sauce: {by: cuisine, korean, chinese: 1 tbsp, default: 2 tbsp}, ketchup: 1 tbsp, any thick_sauce: 0.6 dose, any mustard: 2 tsp, default: 0.9 dose}}
  paste: fried_paste
  spice: {as: cuisine_spice, amount: {allspice: 1/4 tsp, curry leaf: 10, smoked paprika, ras el hanout, baharat, chili powder, cajun seasoning: 1 tsp, default: 0.6 dose}}
  spice2: {as: cuisine_spice2, pick: {by: cuisine, indian: [mustard seed, turmeric], mexican, moroccan: [cumin], middle_eastern: [sumac]}, amount: {turmeric: 1/4 tsp, default: 3/4 tsp}}
  chile: second_chile
  herb: {as: cuisine_herb, optional: {by: cuisine, greek, caribbean, cajun: 1}, amount: 0.5 dose}
  sweet: cuisine_sweet
  wine: {as: cuisine_wine, amount: {white wine: 1/3 cup, default: 2 tbsp}, reject: [red wine, beer]}
  cream:
    pick: {by: cuisine, thai, caribbean, indian: [coconut milk]}
    accept: [cream, half-and-half, creme fraiche, coconut milk, orange juice]
    optional: 1
    amount: 1/2 cup
  water: {pick: {by: cuisine, chinese, japanese, korean, thai, vietnamese: [water], default: [vegetable stock]}, otherwise: [water], accept: [any stock], when: not cream, optional: {by: wine, white wine: 0, default: {by: garlic, none: {by: sauce, none: {by: paste, none: 0, default: 1}, default: 1}, default: 1}}, amount: {by: veg, any canned_bean: 2/3 cup, default: 1/3 cup}}
  butter:
    as: butter
    pick: {by: cuisine, moroccan, greek, spanish, middle_eastern: [olive oil], default: [butter]}
    exact: true
    amount: {by: garlic, none: 3 tbsp, default: 2 tbsp}
    optional: {by: cuisine, chinese, korean, thai, vietnamese, indian, caribbean: 0, default: {by: cream, none: 1}}
  acid: cuisine_acid
  zest: {as: seed_zest, pick: {by: acid, lemon juice: [lemon zest], lime juice: [lime zest]}, optional: 0.7, amount: 1 tsp}
  dusting: {pick: [flour], room: 0, optional: 1, when: [not garlic, "protein = any white_fish, trout"], amount: 3 tbsp}
  fresh: {as: cuisine_fresh, reject: [ramp]}
  brine: {as: cuisine_brine, pick: {by: cuisine, greek: [kalamata olive], spanish, moroccan: [green olive], default: [caper]},
          optional: {by: fruit, none: {by: cream, none: {by: cuisine, greek, italian, moroccan, british: 1, french, spanish: 0.5, plain, american: {by: sauce, none: 0.5}}}}}
  crunch: cuisine_crunch
  drizzle: cuisine_drizzle
  side_pasta: {optional: 0}
  side_bread: {optional: 0}
  pasta_butter: {as: butter, when: side_pasta, room: 0}
  grain:
    quiet: true
    optional:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese, indian, caribbean, cajun, mexican, moroccan, middle_eastern:
        {by: veg, any canned_bean: 0, default: {by: side_root, none: {by: side_pasta, none: {by: side_bread, none: 1}}}}
  side_root:
    pick: [baby potato]
    optional: {by: veg, any canned_bean: 0,
               default: {by: cuisine, plain, american, british, french, italian, greek, spanish: {by: grain, none: {by: side_pasta, none: {by: side_bread, none: 1}}}}}
  fish_salt: {pick: [salt], room: 0, optional: 1, amount: {by: sauce, soy sauce, fish sauce: 1/4 tsp, default: {by: protein, scallop: 1/4 tsp, default: {by: brine, none: 3/4 tsp, default: 1/2 tsp}}}}
  salt: {as: salt, amount: 1/4 tsp, optional: {by: veg, none: 0, default: 1}}
steps:
  - part: rice
  - part: side-potatoes
  - part: side-bread
  - {do: season, add: protein, with: [fish_salt, pepper], then: "[Dust lightly with {dusting}.]"}
  - {do: saute_side, in: nonstick, fat: oil, later: veg, when: not veg = any canned_bean}
  - {do: saute_side, in: nonstick, fat: oil, add: bean_garlic, later: veg, when: veg = any canned_bean, how: adding enough water to keep them saucy, minutes: 6-8, until: hot and tender}
  - {part: side-pasta, then: "Drain, toss with {pasta_butter} and a splash of the cooking water, and cover."}
  - {do: sear, in: nonstick, from: board, fat: oil, add: protein, to: platter,
     start: "[{hot:if}Wipe out {vessel} and heat {fat} in it.|Heat {fat} in {vessel} over medium-high heat.] ",
     say: "{start}Lay in {add} and cook for {time:half} a side, until {until}. Transfer to {vessel:to}."}
  - {do: fry, add: fruit, minutes: 3, finish: false, how: turning once, until: warm and golden at the edges}
  - {do: bloom, add: [onion, garlic, ginger, chile, paste, spice, spice2, herb], start: "Turn the heat to medium-low. "}
  - {do: reduce, add: [wine, cream, water, sauce, sweet, brine], always: false, minutes: 2, finish: false, how: scraping up the browned bits, until: "[{cream:if}slightly thickened|reduced by half]", join: true}
  - {do: stir, add: [butter, acid, zest, drizzle], join: true,
     say: "[{water,wine,cream:if}Off the heat, swirl in {add}|Add {butter:=butter} and swirl over medium heat until the foam is flecked with brown, about 2 minutes[, then take off the heat and add {acid,zest,drizzle}]|Off the heat, swirl in {add}]."}
  - {do: serve, say: "[Set {protein:ref} on {veg:=any canned_bean:ref}. Spoon the sauce over both|Spoon the sauce over {protein:ref}][, scatter with {crunch,fresh}] and serve at once[ with {veg,grain,side_root,side_pasta,side_bread:!any canned_bean:ref}]."}
