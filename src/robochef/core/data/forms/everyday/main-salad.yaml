family: salad
aka: [steak salad, grilled chicken salad, dinner salad, warm salad, shrimp salad]
courses: [salad, main]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, chinese, japanese, korean, thai, vietnamese,
           caribbean, indian]
title: "[{cuisine}-Style |{spice:seed:1} ]Seared {protein}[ and {leaves:seed:!salad greens:1}] Salad[ with {fruit,veg,cheese:plural}]"
sides: [side-bread]
slots:
  protein:
    pick: [chicken breast, flank steak, shrimp, salmon]
    accept: [_quick_meat, salmon, trout, tuna steak, mackerel, shrimp, scallop, lobster tail, squid, any white_fish, any tofu, halloumi]
    reject: [skate, sole, flounder, smoked haddock, lamb chop, t-bone steak, cube steak, gammon steak]
    exact: true
    otherwise: [tofu]
    star: true
    amount: {halloumi: 250 g, default: 450 g}
    cut:
      chicken tender, chicken cutlet, turkey cutlet: ""
      chicken breast, turkey breast: halved into thin cutlets
      pork tenderloin, pork loin: cut into 1-inch medallions
      beef tenderloin: cut into 1-inch steaks
      any tofu, halloumi: cut into 1/2-inch slabs
      default: ""
    prep: {lobster tail: shelled and halved lengthwise}
    size: {tuna steak: 1, any steak: whole, chicken thigh, pork chop, duck breast, any oily_fish: large}
  leaves:
    pick:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese: [napa cabbage, butter lettuce]
      italian, french, british: [arugula, watercress]
      default: [romaine, salad greens, spinach]
    accept: [any salad_leaf, napa cabbage, coleslaw mix]
    reject: [frozen spinach, squash blossom]
    optional: 1
    room: 2
    star: true
    quiet: true
    amount: {romaine, lettuce, iceberg lettuce, any cabbage: 280 g, default: 140 g}
  veg:
    pick:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese: [cucumber, carrot]
      mexican, caribbean: [avocado, cherry tomato]
      indian, greek, middle_eastern, moroccan: [cucumber, cherry tomato]
      spanish: [roasted red pepper, cherry tomato]
      italian: [fennel, cherry tomato]
      french, british: [radish, cucumber, cherry tomato]
      default: [cherry tomato, cucumber, avocado, radish]
    accept: [_raw_vegetable, cooked beet, sugar snap pea, red cabbage, any canned_bean]
    reject: [red onion, soybean sprout]
    optional: 1
    count: 2
    room: 3
    star: true
    each: true
    amount: {avocado: 1, any canned_bean: 1 can, radish, carrot, celery: 100 g, default: 200 g}
    cut: {carrot: cut into matchsticks, fennel, celery, bell pepper, sugar snap pea: thinly sliced}
  fruit:
    pick: [mango]
    accept: [apple, pear, peach, nectarine, fig, strawberry, blueberry, grape, pomegranate, any sweet_citrus, mango, pineapple, dried cranberry]
    optional: {by: cuisine, caribbean: 1}
    amount: 1 dose
  onion: {pick: [red onion], accept: [onion, shallot], optional: 0.5, amount: {shallot: 1, scallion: 3, default: 55 g}, cut: very thinly sliced, quiet: true}
  creamy: {pick: {by: cuisine, indian: [yogurt], middle_eastern: [tahini]}, accept: [any mayonnaise, yogurt, sour cream, buttermilk, tahini, peanut butter, pesto],
           reject: [flavored yogurt], optional: 1, exact: true, amount: {yogurt, buttermilk: 1/3 cup, default: 2 tbsp}}
  pan_oil: {as: cuisine_oil, accept: [_cooking_fat], amount: 1 tbsp}
  oil: {as: cuisine_oil, accept: [any oil], amount: {by: cuisine, chinese, japanese, korean, thai, vietnamese: 1 tbsp, default: {by: creamy, none: 3 tbsp, default: 1 tbsp}}}
  garlic: {as: garlic, amount: 1}
  ginger: {as: cuisine_ginger, pick: {by: cuisine, chinese, japanese, korean, caribbean, indian: [ginger], default: {by: spice, ground ginger: [ginger]}}, amount: 2 tsp}
  sauce:
    as: cuisine_sauce
    pick: {by: cuisine, chinese, japanese, korean: [soy sauce], thai, vietnamese: [fish sauce], plain, american, french, british, cajun: [dijon mustard]}
    amount: {soy sauce: {by: cuisine, japanese, korean: 1 tbsp, default: 2 tbsp}, fish sauce: 2 tbsp, default: 0.7 dose}
  paste:
    as: cuisine_paste
    pick: {by: cuisine, korean: [gochujang], japanese: [miso]}
    accept: [harissa, gochujang, miso, chipotle in adobo, anchovy, anchovy paste]
    reject: [tomato paste]
  spice:
    as: cuisine_rub
    count: 1
    pick:
      by: cuisine
      indian: [tandoori masala]
      mexican: [chili powder]
      moroccan: [ras el hanout]
      middle_eastern: [baharat]
      plain, american, spanish: [smoked paprika]
      cajun: [cajun seasoning]
      caribbean: [jerk seasoning]
  spice2: cuisine_spice2
  chile: {as: cuisine_chile, optional: {by: paste, none: {by: cuisine, italian: 0.6, default: 1}}}
  herb: {as: cuisine_herb, amount: 0.6 dose, optional: {by: spice, any sweet_spice, curry powder, garam masala: 0, default: {by: sauce, any salty_sauce, any thick_sauce, any hot_sauce: 0, default: 0.8}}}
  sweet: {as: cuisine_sweet, pick: {by: cuisine, thai, korean: [brown sugar], chinese, japanese, vietnamese: [sugar], plain, american, british, caribbean, cajun: [honey]},
          amount: {by: cuisine, chinese, japanese, korean, thai, vietnamese: 1 tbsp, default: 2 tsp}}
  acid:
    as: cuisine_acid
    pick:
      by: cuisine
      thai, vietnamese, mexican, caribbean: [lime juice]
      chinese, japanese, korean: [rice vinegar]
      italian: [balsamic vinegar]
      spanish: [sherry vinegar]
      french, greek: [red wine vinegar]
      default: [lemon juice]
    amount: {by: cuisine, thai, vietnamese: 3 tbsp, default: 2 tbsp}
  zest: seed_zest
  fresh: cuisine_fresh
  brine: cuisine_brine
  cheese:
    as: cuisine_cheese
    pick: {by: cuisine, italian: [parmesan], greek, plain: [feta], spanish: [manchego], mexican: [cotija], french: [goat cheese], american, british: [blue cheese]}
    accept: [_cheese]
    optional: {by: protein, any shellfish, any oily_fish, any white_fish, halloumi: 0, default: {by: sauce, any salty_sauce: 0, default: {by: creamy, tahini, peanut butter: {by: cuisine, greek, middle_eastern: 1}, default: 1}}}
    cut: {any hard_cheese: shaved}
  crunch: {as: cuisine_crunch, optional: 1, pick: {by: cuisine, korean, japanese, chinese: [sesame seed], thai, vietnamese: [peanut], moroccan, spanish: [sliced almond],
                                                   middle_eastern, italian: [pine nut], mexican: [pumpkin seed], french: [walnut], cajun: [pecan]}}
  drizzle: cuisine_drizzle
  croutons: {accept: [baguette, ciabatta, country bread, sourdough bread, bread, pita], reject: [raisin bread, cornbread, garlic bread], optional: 0, amount: {pita: 2, default: 115 g}, cut: torn into bite-size pieces, quiet: true}
  crouton_oil: {as: cuisine_oil, when: croutons, room: 0}
  rub_salt: {pick: [salt], optional: {by: spice, jerk seasoning, cajun seasoning: 0, default: 1}, amount: {by: protein, halloumi: 1/8 tsp, any shellfish: 1/4 tsp, default: 1/2 tsp}, room: 0}
  dressing_salt: {pick: [salt], room: 0, optional: {by: sauce, any salty_sauce: 0, default: 1}, amount: 1/4 tsp}
steps:
  - {do: whisk, in: bowl, add: [acid, zest, oil, drizzle, sauce, paste, creamy, sweet, garlic, ginger, chile, dressing_salt], 
     then: "[{creamy:=any nut_butter:if}Whisk in cold water, a spoonful at a time, until it pours like thin batter. ][Add {onion} and leave to mellow.]"}
  - {do: toast, in: small_skillet, fat: crouton_oil, add: croutons, minutes: 5, until: golden and crisp}
  - {do: season, add: protein, with: [spice, spice2, herb, rub_salt, pepper]}
  - {do: sear, in: skillet, from: board, fat: pan_oil, add: protein,
     then: {tuna steak: "Rest on a board for 5 minutes, then cut into thick slices.", any oily_fish, any white_fish: "Cool for 5 minutes, then break into large flakes.", any shellfish, any tofu, halloumi: "", default: "Rest on a board for 5 minutes, then slice thinly."}}
  - {do: toss, add: [leaves, veg, fruit, brine, fresh], say: "[Knead {leaves:=kale} in the dressing until it softens. ][Add {add:!kale}[{leaves:=kale:if}| to the dressing] and toss.]"}
  - {do: serve, in: table, say: "{leaves,veg:if}Divide among plates and top with {protein:ref}[, then {cheese,crunch}].[ Finish with the crisp pieces of {croutons:bare}.]"}
