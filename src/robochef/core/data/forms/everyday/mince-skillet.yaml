family: skillet
aka: [ground beef skillet, mince, savory mince, skillet dinner]
courses: [main]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, chinese, japanese, korean,
           thai, vietnamese]
title: "[{mash:if}[{protein:=any sausage}|{protein} Mince] in Gravy with Mash|[{cuisine}-Style |{paste:seed:1} |{spice:seed:!cayenne, red chile powder, red pepper flake, onion powder:1} ]{protein}[ and {mushrooms,veg,hard,beans:1}] Skillet]"
sides: [side-salad, side-bread, side-sauce]
slots:
  protein:
    pick:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese: [ground pork, ground chicken]
      british, greek, moroccan, middle_eastern, indian: [ground lamb, ground beef]
      default: [ground beef, ground turkey]
    accept: [any mince, any sausage]
    reject: [beef patty]
    star: true
    amount: 450 g
    prep: {any sausage: casings removed}
  oil: {as: cuisine_oil, amount: 1 tbsp}
  onion: {as: onion, accept: [any onion, celery]}
  hard:
    accept: [_hard_vegetable]
    reject: [_odd_vegetable]
    optional: 0
    room: 2
    star: true
    amount: {carrot: 200 g, default: 400 g}
    cut: cut into 1/2-inch dice
    size: 0.8
  mushrooms: {pick: [cremini mushroom], accept: [any mushroom], optional: {by: cuisine, french: 1}, star: true, amount: 280 g}
  veg:
    pick:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese: [green bean, cabbage, red bell pepper]
      indian, british: [pea]
      mexican, cajun: [bell pepper, corn]
      default: [zucchini, red bell pepper, cabbage]
    accept: [_quick_vegetable, _greens, water chestnut]
    reject: [_odd_vegetable, any mushroom]
    optional: {by: hard, none: {by: mushrooms, none: 1, default: 0.5}, default: 0.5}
    room: 3
    star: true
    amount: {any cooking_leaf, any hardy_leaf, any small_veg, any jarred_veg: 200 g, default: 340 g}
    cut: {bell pepper, zucchini: diced, green bean: cut into 1-inch pieces}
    size: {any cabbage: 0.6}
  garlic: garlic
  ginger: cuisine_ginger
  sauce:
    as: cuisine_sauce
    pick:
      by: cuisine
      chinese, japanese, korean: [soy sauce]
      thai, vietnamese: [fish sauce]
      plain, british, american: [worcestershire sauce]
      french: [dijon mustard]
      caribbean: [scotch bonnet sauce]
  paste: fried_paste
  spice:
    as: cuisine_spice
    count: 3
    pick:
      by: cuisine
      plain, american: [paprika]
      spanish: [smoked paprika]
      greek: [cinnamon]
      indian: [garam masala]
      mexican: [chili powder]
      moroccan: [ras el hanout]
      middle_eastern: [baharat]
      cajun: [cajun seasoning]
      caribbean: [allspice]
  spice2: simmered_spice2
  chile: second_chile
  herb: {as: cuisine_herb, pick: {by: cuisine, plain, american, italian, greek, mexican: [dried oregano], french, british, cajun, caribbean: [thyme]}}
  sweet: cuisine_sweet
  tomato:
    pick: [canned tomato]
    accept: [any canned_tomato, any tomato, salsa, marinara sauce, enchilada sauce]
    amount: {any canned_tomato: 411 g, any tomato: 340 g, default: 1 cup}
    quiet: true
    optional: {by: cuisine, french, british, chinese, japanese, korean, thai, vietnamese: 0, default: {by: sauce, soy sauce, fish sauce, any thick_sauce: 0, default: 1}}
  flour: {pick: [flour], room: 0, optional: {by: tomato, none: {by: cuisine, british: 1, plain, american: {by: sauce, none: 1}}}, amount: 1 1/2 tbsp}
  stock: {pick: {by: cuisine, british: [beef stock], french: [white wine], default: [water]}, otherwise: [water], accept: [any stock, red wine, white wine, beer, coconut milk], quiet: true,
          optional: 1,
          amount: {coconut milk: 1 cup, default: {by: tomato, none: {by: flour, none: {by: hard, none: {by: sauce, soy sauce, fish sauce: 1/4 cup, default: 1/2 cup}, default: 3/4 cup}, default: 1 1/2 cup}, default: {by: hard, none: 1/3 cup, default: 1/2 cup}}}}
  beans:
    pick: {by: cuisine, mexican: [black bean], cajun, caribbean: [kidney bean], moroccan: [chickpea]}
    accept: [any canned_bean]
    optional: {by: veg, any small_veg: 0, default: 0.7}
    star: true
    amount: 1 can
  raisins: seed_dried_fruit
  cream: {pick: [creme fraiche], exact: true, room: 0, optional: {by: cuisine, french: {by: tomato, none: 1}}, amount: 1/2 cup}
  acid: {as: cuisine_acid, optional: {by: tomato, none: {by: flour, none: {by: cream, none: 1}}, default: {by: cuisine, caribbean, mexican: 1}}, amount: 1 tbsp}
  zest: seed_zest
  fresh: cuisine_fresh
  brine: cuisine_brine
  cheese: {as: cuisine_cheese, accept: [_cheese], pick: {by: cuisine, italian: [parmesan], greek: [feta], mexican, american, plain: [cheddar]},
           optional: {by: tomato, none: 0, default: 1}, amount: {any hard_cheese: 45 g, default: 85 g}}
  crunch: cuisine_crunch
  drizzle: cuisine_drizzle
  side_pasta: {optional: 0, star: true, amount: {any filled_pasta: 340 g, default: 225 g}}
  grain: {optional: {by: hard, any potato: 0, default: {by: cuisine, british: 0, default: {by: side_pasta, none: {by: side_bread, none: 1}}}}}
  mash: {room: 0, optional: {by: cuisine, british: {by: hard, any potato: 0, default: {by: grain, none: {by: side_pasta, none: {by: side_bread, none: 1}}}}}}
  mash_milk: {room: 0}
  salt: {as: salt, optional: {by: sauce, soy sauce, fish sauce: 0, default: {by: spice, taco seasoning: {by: hard, none: 0, default: 1}, default: 1}},
         amount: {by: spice, cajun seasoning, taco seasoning, jerk seasoning, old bay seasoning, adobo seasoning, sazon, steak seasoning: 1/4 tsp,
                  default: {by: protein, any sausage, mexican chorizo, plant-based mince: 1/4 tsp, default: {by: hard, none: 3/4 tsp, default: 1 tsp}}}}
steps:
  - part: rice
  - {do: crumble, in: deep_skillet, fat: oil, add: protein, finish: false, minutes: 7-8, until: well browned, then: {by: protein, ground turkey, ground chicken, plant-based mince, lean ground beef: "", default: Spoon off all but a little of the fat.}}
  - {do: sweat, add: [onion, mushrooms, hard], minutes: {by: mushrooms, none: 5, default: 8}, until: "[{mushrooms:if}browned|starting to soften]"}
  - {do: bloom, add: [garlic, ginger, chile, paste, spice, spice2, herb, flour], join: true}
  - {do: simmer, add: [tomato, stock, sauce, sweet, beans, raisins, salt, pepper], later: veg, minutes: {by: flour, none: 6, default: 20}, how: {by: hard, none: stirring now and then, default: covered},
     until: "[{veg,hard:ref} {veg,hard:is} tender[{hard:if}| and the sauce clings]|the sauce clings]",
     then: "[{hard:if}Uncover and let it bubble until the sauce clings, 2 to 3 minutes.]"}
  - part: mashed-potatoes
  - {part: side-pasta, then: "Save a mugful of the cooking water, then drain."}
  - {do: toss, in: deep_skillet, add: side_pasta, say: "Toss {add} through the sauce for 1 minute, loosening it with splashes of the cooking water."}
  - {do: serve, in: deep_skillet, before: "[Stir in {cream,brine,acid,zest,drizzle}. ][Scatter with {cheese:=any melting_cheese}, cover and leave for 2 minutes to melt.]",
     say: "[Top with {add:!any melting_cheese} and serve|Serve][ {how}].", add: [cheese, crunch, fresh], how: "[over the mashed {mash:bare}|over {grain:ref}]{grain,mash:if}"}
