family: stir_fry
aka: [stir fry, stir-fry, stirfry, beef and broccoli, cashew chicken]
courses: [main]
cuisines: [chinese]
title: "[{sweet:=honey} ][{ginger:seed:if}Ginger ][{protein:=beef:if}Beef and {veg:1}|{protein} and {veg:1}|{protein}|{veg}] Stir-Fry"
slots:
  protein: {as: wok_protein, pick: [chicken breast, chicken thigh, flank steak, pork tenderloin, shrimp, tofu],
            accept: [_quick_meat, _quick_seafood, any tofu, any mince, any cooked_meat, cooked shrimp, any smoked_sausage, ham, corned beef, luncheon meat, liver]}
  veg:
    as: wok_veg
    pick: [broccoli, red bell pepper, snow pea, bok choy, shiitake, green bean, asparagus, sugar snap pea]
    optional: 1
  onion: wok_onion
  fruit: {accept: [pineapple, mango], reject: [crushed pineapple], optional: 0, amount: 1 cup}
  oil: {as: neutral_oil, amount: 3 tbsp, divided: true}
  garlic: garlic
  ginger: {as: ginger, accept: [ground ginger, ginger paste], amount: {ground ginger: 1/2 tsp, default: 1 tbsp}}
  chile: {as: chile, pick: [red pepper flake, red chile], accept: [any fresh_chile, cayenne, dried red chile], optional: 0.4, quiet: true}
  spice: {accept: [five-spice powder, white pepper, black pepper, sichuan peppercorn, garlic powder, cumin, cumin seed, orange zest, fermented black bean],
      optional: 0, room: 2}
  soy: {as: soy_sauce, amount: 1 1/2 tbsp}
  savory:
    pick: {by: protein, pork, duck: [hoisin sauce, black bean sauce], any tofu, none: [hoisin sauce, vegetarian oyster sauce, black bean sauce],
        default: [oyster sauce, black bean sauce]}
    accept: [any thick_sauce, sriracha, sambal oelek, chili garlic sauce, chili crisp, hot sauce, miso, peanut butter, doubanjiang, dark soy sauce]
    reject: [balsamic glaze, barbecue sauce, steak sauce, pad thai sauce, tonkatsu sauce]
    optional: 1
    room: 2
    amount: {any hot_sauce, dark soy sauce: 1 dose, black bean sauce: 1 1/2 tbsp, default: 1 1/2-2 tbsp}
  wine: shaoxing
  sharp: {as: rice_vinegar, accept: [white vinegar, cider vinegar, black vinegar, lime juice, lemon juice, orange juice], optional: {by: wine, none: 1},
      quiet: false, amount: {orange juice: 1/4 cup, default: 1 tbsp}}
  sweet: {as: cooks_sugar, amount: {any syrup: 1 tbsp, default: 1 tsp}}
  starch: {pick: [cornstarch], optional: 1, amount: 2 tsp}
  velvet: {same: starch, when: "protein = any poultry_cut, any steak, any chop, shrimp", optional: 1, amount: 2 tsp}
  dredge: {same: starch, when: "protein = any white_fish, any oily_fish", optional: 1, amount: 3 tbsp}
  velvet_soy: {same: soy, when: velvet, amount: 1 tsp}
  liquid: {pick: [water], accept: [any stock], amount: 1/3 cup}
  sesame: sesame_oil
  scallions: scallions
  crunch: {as: peanuts, pick: [cashew, sesame seed], accept: [peanut, almond, walnut, sliced almond, roasted gram], optional: 0.4}
  herb: {accept: [cilantro, basil, thai basil, chive, garlic chive, mint, parsley], optional: 0}
steps:
  - part: rice
  - {do: whisk, add: [soy, savory, wine, sharp, sweet, starch, liquid]}
  - {do: toss, add: protein, with: [velvet, velvet_soy], when: velvet, join: true}
  - {do: wok_sear, from: bowl, fat: oil, add: protein, when: [protein, not dredge]}
  - {do: sear, in: wok, fat: oil, add: protein, when: dredge, to: plate, before: "Pat {add:ref} dry and toss with {dredge}.", until: "crisp, golden and just opaque (145°F)"}
  - {do: wok_toss, fat: oil, later: [onion, veg]}
  - {do: bloom, add: [garlic, ginger, chile, spice], minutes: 0.5, join: true}
  - {do: reduce, minutes: 1-2, finish: false, until: the sauce is thick and glossy, from: small_bowl,
     say: "[Return {protein} to {vessel}[ with {fruit}]. |Add {fruit}. ]Stir the sauce, pour it in and [{dredge:if}turn gently|toss] until {until}, {time}."}
  - {do: stir, add: sesame, lead: "Off the heat, stir in", join: true}
  - {do: serve, add: [scallions, crunch, herb], how: "over {grain:ref}"}
