family: stew
aka: [chickpea stew, bean stew, fish stew, seafood stew]
courses: [main]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, thai]
title: "[{butter:=butter:if}Butter-Braised {hard,soft,veg:plural}|[{cuisine}-Style |{paste:seed:1} |{spice:seed:=any spice_blend:1} ][{protein:1} and {hard,soft,veg,beans:1}|{protein:1}|{hard,soft,veg:1} and {beans:1}|{hard,soft,veg}|{beans}] [{paste,spice2:=curry paste, turmeric:if}Curry|Stew]]"
sides: [side-pasta, side-salad, side-bread, side-sauce]
slots:
  protein:
    pick: [cod, halibut, haddock]
    accept: [any white_fish, salmon, swordfish, shrimp, scallop, squid, any bivalve, chicken breast, cooked chicken, any tofu, paneer]
    optional: 0
    room: 2
    star: true
    amount: {any tofu, paneer: 400 g, any cooked_meat: 3 cup, any bivalve: 900 g, default: 570 g}
    size: {chicken breast: 0.65, any white_fish, any oily_fish, shrimp: 0.8}
  beans:
    pick:
      by: cuisine
      mexican, caribbean: [black bean]
      cajun: [kidney bean]
      italian, french, british, greek: [cannellini bean, butter bean]
      default: [chickpea]
    accept: [any canned_bean]
    optional: {by: protein, none: 1}
    room: 2
    star: true
    amount: {by: protein, none: 2 can, default: 1 can}
  hard:
    pick: {by: protein, none: [sweet potato, butternut squash, potato, carrot], default: [potato]}
    accept: [_hard_vegetable]
    reject: [_odd_vegetable, beet]
    optional: 0.7
    room: 2
    star: true
    amount: 450 g
  soft:
    pick: {by: cuisine, french, italian: [fennel], cajun: [green bell pepper], mexican: [poblano], default: [red bell pepper]}
    accept: [bell pepper, poblano, eggplant, any mushroom, fennel]
    optional: {by: cuisine, french, spanish, cajun: 1, default: {by: hard, none: 0.6, default: 0.2}}
    room: 2
    star: true
    amount: {by: butter, none: {eggplant: 400 g, default: 280 g}, default: {by: hard, none: {by: veg, none: 680 g, default: 340 g}, default: 280 g}}
    cut: {bell pepper, poblano, fennel: diced}
  veg:
    pick: {by: cuisine, cajun, caribbean: [okra, spinach], indian: [cauliflower, spinach], mexican: [zucchini, corn], british: [kale, savoy cabbage], thai: [green bean, spinach],
           default: [zucchini, cauliflower, kale, spinach, green bean]}
    accept: [_quick_vegetable, _greens, artichoke heart, hominy]
    reject: [_odd_vegetable, bell pepper, poblano, eggplant, any mushroom]
    optional: {by: hard, none: {by: soft, none: 1, default: 0.6}, default: 0.8}
    room: 3
    star: true
    amount: {any cooking_leaf, any hardy_leaf: {by: beans, none: {by: protein, none: 450 g, default: 225 g}, default: 170 g}, any small_veg: 340 g, default: {by: protein, none: {by: beans, none: {by: hard, none: {by: soft, none: 800 g, default: 450 g}, default: 280 g}, default: 280 g}, default: 280 g}}
    cut: {green bean: cut into 1-inch pieces}
    size: {green bean: 2.2, any firm_veg, any tender_veg: 1.7}
  oil: {as: cuisine_oil, amount: 2 tbsp}
  tofu_oil: {as: cuisine_oil, when: "protein = tofu, tempeh, paneer", room: 0, amount: 1 tbsp}
  bacon: {as: seed_bacon, accept: [any cured, any smoked_sausage, merguez]}
  onion: {as: onion, accept: [any onion, any stalk]}
  garlic: garlic
  ginger: cuisine_ginger
  sauce: {as: cuisine_sauce, pick: {by: cuisine, thai: [fish sauce], british: [worcestershire sauce], cajun: [hot sauce], caribbean: [scotch bonnet sauce]}}
  paste: {as: cuisine_paste, amount: {curry paste: 3 tbsp, default: 0.6-0.8 dose}}
  spice:
    as: cuisine_spice
    count: 3
    optional: 1
    pick:
      by: cuisine
      plain, spanish, american: [smoked paprika]
      french: {by: protein, any white_fish, any oily_fish, any shellfish, any bivalve: [saffron]}
      indian: [garam masala]
      mexican: [chili powder]
      moroccan: [ras el hanout]
      middle_eastern: [baharat]
      cajun: [cajun seasoning]
      caribbean: [allspice]
  spice2: {as: simmered_spice2, pick: {by: cuisine, indian: [ground coriander, turmeric], mexican, moroccan, middle_eastern, spanish: [cumin]}, amount: {turmeric: 1/2 tsp, ground coriander: 2 tsp, default: 1 1/2 tsp}}
  chile: second_chile
  herb: seafood_herb
  sweet: cuisine_sweet
  wine: {as: cuisine_wine, optional: {by: cuisine, french, italian, spanish: 0.7}}
  coconut: {pick: [coconut milk], accept: [any coconut_milk], optional: {by: cuisine, thai, caribbean: 1}, amount: 1 can}
  tomato:
    pick: [canned tomato]
    accept: [any canned_tomato, any tomato]
    optional: {by: coconut, none: 1}
    amount: {any tomato: 450 g, default: 1 can}
    quiet: true
  stock:
    as: stock
    pick: {by: protein, any white_fish, any oily_fish, any shellfish, any bivalve: [fish stock], default: [vegetable stock]}
    amount:
      by: butter
      none: {by: hard, none: 1 cup, default: {by: tomato, whole peeled tomato, crushed tomato: 1 cup, default: 2 cup}}
      default: {by: hard, none: {by: veg, any cooking_leaf, chard: 1/4 cup, default: 1/2 cup}, default: 1 1/4 cup}
  # With nothing else to give it body, the vegetables are browned first and the juices are enriched.
  butter: {as: butter, room: 0, when: [not tomato, not coconut, not beans, not protein]}
  roux_butter: {pick: [butter], exact: true, room: 0, optional: 1, when: [protein, stock = water, not tomato, not coconut], amount: 2 tbsp}
  roux: {pick: [flour], room: 0, optional: 1, when: roux_butter, amount: {by: hard, none: 1 tbsp, default: 2 tbsp}}
  dried: seed_dried_savory
  raisins: {as: seed_dried_fruit, accept: [raisin, dried apricot, prune, date, peanut butter]}
  acid: {as: cuisine_acid, amount: 1 tbsp}
  zest: seed_zest
  fresh: cuisine_fresh
  brine: cuisine_brine
  cheese: {as: cuisine_cheese, optional: {by: protein, none: 1}}
  crunch: {as: cuisine_crunch, optional: 0}
  drizzle: cuisine_drizzle
  grain:
    quiet: true
    optional:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese, indian, caribbean, cajun, mexican, moroccan, middle_eastern: {by: hard, any potato: 0, default: {by: side_pasta, none: {by: side_bread, none: 1}}}
  side_bread:
    pick: {by: cuisine, indian: [naan], mexican: [corn tortilla], middle_eastern, moroccan: [pita], default: [country bread]}
    quiet: true
    optional: {by: cuisine, thai: 0, default: {by: grain, none: {by: side_pasta, none: 1}}}
  salt: {as: salt,
         amount: {by: spice, cajun seasoning, taco seasoning, jerk seasoning, old bay seasoning, adobo seasoning, sazon, steak seasoning: 1/4 tsp,
                  default: {by: sauce, soy sauce, fish sauce: 1/4 tsp, default: {by: protein, any shellfish, any bivalve: 1/4 tsp, default: {by: bacon, none: {by: brine, none: {by: butter, none: 3/4 tsp, default: {by: hard, none: {by: veg, any cooking_leaf, any hardy_leaf: 1/4 tsp, default: 1/2 tsp}, default: 3/4 tsp}}, default: 1/2 tsp}, default: 1/4 tsp}}}}}
  side_sauce: {amount: {ssamjang: 2 tbsp, any mayonnaise, pesto: 1/3 cup, kimchi, sauerkraut, applesauce: 1 cup, default: 1/2 cup}}
steps:
  - part: rice
  - {do: do, in: board, when: tofu_oil, work: 8,
     say: "Pat {protein:=tofu, tempeh, paneer:ref} dry. Fry in {tofu_oil} in a nonstick pan over medium-high heat, turning, until golden, about 8 minutes, and set aside."}
  - {do: sweat, in: dutch_oven, fat: oil, add: [bacon, onion, soft], always: true, minutes: {by: soft, none: 6-8, default: 10-12},
     say: "{start}[Add {add} and cook, stirring now and then, until softened[{soft:if} and lightly browned], {time}.]"}
  - {do: fry, add: {by: hard, none: veg, default: hard}, when: butter, level: medium-high, minutes: {any cooking_leaf, any hardy_leaf: 3, default: 8}, finish: false,
     until: {any cooking_leaf, any hardy_leaf: wilted, default: browned in places}}
  - {do: toast, add: [roux_butter, roux], minutes: 3, verb: stir, how: null, until: golden brown, join: true}
  - {do: bloom, add: [garlic, ginger, chile, paste, spice, spice2, herb], join: true}
  - {do: deglaze, add: wine}
  - {do: stir, add: stock, when: roux, join: true, say: "Stir in {add} a little at a time, so that there are no lumps."}
  - {do: simmer,
     add: {by: roux, none: [tomato, coconut, stock, sauce, sweet, beans, dried, raisins, salt, pepper], default: [sauce, sweet, beans, dried, raisins, salt, pepper]},
     later: {by: butter, none: [hard, veg, protein], default: {by: hard, none: [], default: [veg]}},
     minutes: {by: butter, none: {by: tomato, none: {by: coconut, none: {by: beans, none: 5, default: 15}, default: 18-20}, default: 18-20}, default: {by: veg, any cooking_leaf, chard: 3, default: 8}}, how: partly covered,
     before: "{protein,beans,hard,soft,veg:if}", next: "Add {add}[{protein:if}, cover] and simmer gently[ until {until}, {time:exact} more| for {time}].",
     until: "[{protein:if}{done}|[{hard,veg:ref} {hard,veg:is} tender and ][{butter:if}the liquid is almost gone|the stew has thickened]]", then: "[Discard any {protein:=any bivalve:bare} that stay shut.]"}
  - {do: serve, before: "[Stir in {butter,brine,acid,zest,drizzle}. ]Taste for salt.", add: [cheese, crunch, fresh], how: "over {grain:ref}"}
