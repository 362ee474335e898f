family: meatballs
aka: [meatball, baked meatballs]
courses: [main, appetizer]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, chinese, japanese, korean,
           thai, vietnamese]
title: "[{cuisine}-Style |{paste:seed:!tomato paste:1} |{spice:seed:!cayenne, red chile powder, red pepper flake, onion powder:1} ][{protein:seed:=plant-based mince:if}Plant-Based |{protein:!plant-based mince} ]Meatballs[ with {greens,nuts:plural}| in {tomato:=marinara sauce}| in {tomato:if}Tomato Sauce| in {cream:=any coconut_milk:if}Coconut Sauce| in {cream:if}Creamy Sauce| in Onion Gravy{gravy:if}[{mash:if} with Mash]|{sweet,sauce:=any sugar, any syrup, any thick_sauce, any jam, mirin:if} in a Sticky Glaze| in Pan Sauce]"
sides: [side-potatoes, side-vegetable, side-salad, side-bread, side-sauce]
slots:
  protein:
    pick:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese: [ground pork, ground chicken]
      greek, moroccan, middle_eastern, indian: [ground lamb, ground beef]
      default: [ground beef, ground pork, ground turkey]
    accept: [any mince]
    reject: [beef patty]
    room: 2
    star: true
    amount: 570 g
    size: 1.2
  crumbs: {pick: [panko, breadcrumb], accept: [any crumb, oat, cooked rice], optional: 1, quiet: true, amount: 1/2 cup}
  egg: {pick: [egg], optional: 1, amount: 1}
  milk: {pick: [milk], accept: [any milk, ricotta], exact: true, optional: {by: cuisine, plain, american, british, french, italian, spanish: 1}, amount: 3 tbsp}
  nuts: {accept: [almond, sliced almond, slivered almond, pine nut, walnut, pistachio, hazelnut], optional: 0, amount: 1/3 cup, prep: {pine nut: toasted, default: toasted and finely chopped}}
  oil: cuisine_oil
  onion: {as: onion, optional: {by: cuisine, chinese, japanese, korean, thai, vietnamese: 0, default: 1}}
  veg:
    pick: {by: cuisine, cajun: [celery, green bell pepper], caribbean, spanish: [red bell pepper]}
    accept: [any mushroom, bell pepper, zucchini, celery, carrot, pineapple, cabbage, savoy cabbage]
    optional: 1
    count: 2
    room: 2
    each: true
    amount: {celery, carrot: 100 g, bell pepper: 1, any cabbage: 400 g, default: 225 g}
    cut: {any cabbage: thinly sliced, carrot, celery, bell pepper: finely chopped}
  garlic: {as: garlic, amount: {garlic: 4, default: 1 dose}, divided: true}
  ginger: cuisine_ginger
  sauce:
    as: cuisine_sauce
    pick: {by: cuisine, chinese, japanese, korean: [soy sauce], thai, vietnamese: [fish sauce], french: [dijon mustard], british: [worcestershire sauce], cajun: [hot sauce],
           caribbean: [scotch bonnet sauce], plain, american: {by: veg, pineapple: [soy sauce]}}
    amount: {soy sauce: 2 tbsp, fish sauce, worcestershire sauce: 1 tbsp, ketchup: 1/4 cup, any thick_sauce: 1/3 cup, default: 1 dose}
  paste:
    as: cuisine_paste
    pick: {by: cuisine, korean: [gochujang], thai: [red curry paste], chinese: [hoisin sauce], mexican: [chipotle in adobo], moroccan: [harissa], caribbean: [jerk paste]}
    optional: 1
  spice: cuisine_rub
  spice2: simmered_spice2
  chile: second_chile
  herb: {as: cuisine_herb, pick: {by: cuisine, plain, american, italian, greek, mexican: [dried oregano], french, british, cajun, caribbean: [thyme]},
         optional: {by: sauce, soy sauce, fish sauce, any thick_sauce: 0, default: 1}}
  sweet:
    as: cuisine_sweet
    pick: {by: cuisine, korean, thai, japanese, chinese, vietnamese: [brown sugar], default: {by: veg, pineapple: [brown sugar]}}
    accept: [sugar, brown sugar, honey, maple syrup, grape jelly, apricot jam, cranberry sauce]
    amount: {any jam: 1/3 cup, default: {by: cuisine, thai, chinese: 2 tsp, default: 2 tbsp}}
  cream:
    pick: {by: cuisine, thai, caribbean: [coconut milk], french: [cream]}
    accept: [any cream, sour cream, creme fraiche, coconut milk]
    optional: 1
    amount: {coconut milk: 1 can, default: 1/2 cup}
  tomato:
    pick: [crushed tomato]
    accept: [any canned_tomato, marinara sauce]
    amount: {by: cuisine, chinese, japanese, korean, thai, vietnamese: 411 g, default: {by: course, appetizer: 411 g, default: 680 g}}
    quiet: true
    optional:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese, british: 0
      default: {by: cream, none: {by: sauce, soy sauce, fish sauce, any thick_sauce: 0, default: {by: sweet, any jam: 0, default: {by: veg, pineapple: 0, default: 1}}}}
  wine: {as: cuisine_wine, pick: {by: cuisine, japanese: [mirin], chinese: [shaoxing wine], spanish: [sherry], default: [white wine]},
         optional: {by: cuisine, french, spanish, chinese, japanese: 1}, amount: {white wine, red wine, beer, hard cider: 1/2 cup, default: 3 tbsp}}
  gravy: {pick: [bay leaf], room: 0, when: [not tomato, not cream, not sweet, not sauce = any thick_sauce], optional: {by: cuisine, british: 1}, amount: 1}
  stock: {as: cuisine_stock, optional: {by: cream, coconut milk: 0, default: 1}, amount: {by: cream, none: {by: gravy, none: 1/2 cup, default: 2 cup}, default: 1 cup}}
  starch: {pick: [cornstarch], otherwise: [flour], when: stock, optional: {by: tomato, none: 1}, amount: {by: gravy, bay leaf: 4 tsp, default: {flour: 2 tsp, default: {by: cream, none: 1 tsp, default: 2 tsp}}}}
  greens: {as: seed_greens, reject: [collard greens]}
  acid: {as: cuisine_acid, optional: {by: tomato, none: {by: cream, any cream: 0, default: {by: gravy, none: 1}}}, amount: 1 tbsp}
  zest: seed_zest
  fresh: {as: cuisine_fresh, amount: {scallion: 4, default: 1.4 dose}, divided: true}
  brine: {as: cuisine_brine, optional: 0}
  cheese: {as: cuisine_cheese, pick: {by: cuisine, italian, plain, american: [parmesan], greek: [feta], mexican: [cotija]},
           optional: {by: tomato, none: 0, default: {by: melting, none: 1}}}
  melting: {accept: [any melting_cheese], optional: 0, amount: 140 g}
  crunch: {as: cuisine_crunch, accept: [sesame seed, peanut, cashew], optional: {by: nuts, none: {by: cuisine, korean, japanese: 1, default: 0.6}}}
  drizzle: cuisine_drizzle
  grain:
    quiet: true
    optional: {by: course, main: {by: cuisine, chinese, japanese, korean, thai, vietnamese, indian, caribbean, cajun, mexican, moroccan, middle_eastern: &rice {by: side_pasta, none: {by: side_root, none: {by: side_bread, none: 1}}},
                                  default: {by: sauce, soy sauce, teriyaki sauce, hoisin sauce: *rice}}}
  salt:
    as: salt
    amount: {by: protein, plant-based mince, sausage meat, mexican chorizo: 1/4 tsp, default: {by: sauce, soy sauce, fish sauce: 1/2 tsp, default: 3/4 tsp}}
  sauce_salt: {pick: [salt], room: 0, amount: 1/4 tsp, optional: {by: tomato, none, marinara sauce: 0, default: 1}}
  side_pasta:
    pick: {by: tomato, none: [egg noodle], default: [spaghetti]}
    optional: {by: course, main: {by: cuisine, plain, american, italian, french: {by: grain, none: {by: side_root, none: {by: side_bread, none: 1}}}}}
  side_bread:
    pick: [country bread]
    quiet: true
    optional: {by: cuisine, greek, spanish: {by: grain, none: {by: side_root, none: {by: side_pasta, none: 1}}}}
  mash: {room: 0, optional: {by: course, main: {by: cuisine, british: {by: grain, none: {by: side_root, none: {by: side_pasta, none: {by: side_bread, none: 1}}}}}}}
  mash_milk: {room: 0}
steps:
  - {do: mix, add: [crumbs, nuts, egg, milk, garlic, ginger, fresh, spice, zest, salt, pepper], work: 8,
     say: "[{crumbs,egg,milk,garlic,ginger,fresh,spice:if}Stir {add} together in {vessel}. Work in {protein}|Mix {protein} with {add} in {vessel}] lightly with your hands and roll into {20} balls."}
  - {part: mashed-potatoes, then: "Drain, mash with {mash_butter,mash_milk} and cover to keep warm.",
     say: "Cover {add} with salted water in {vessel} and boil until {until}, {time}."}
  - {part: rice, when: not grain = any couscous}
  - {do: brown, in: deep_skillet, from: bowl, fat: oil, add: protein, minutes: 6-8, to: plate,
     say: "{start}Brown the meatballs on all sides, {time}, and move them to {vessel:to}. Spoon off most of the fat and turn the heat to medium."}
  - {do: sweat, add: [onion, veg], minutes: {by: cuisine, british: 10-12, default: {by: veg, any cabbage: 10-12, default: 5-6}}, until: {by: cuisine, british: soft and well browned, default: {by: veg, any cabbage: soft and golden, default: softened}}}
  - {do: bloom, add: [garlic, chile, paste, spice2, herb], join: true}
  - {do: deglaze, add: wine, join: true}
  - {do: reduce, add: [tomato, stock, cream, sauce, sweet, gravy, brine, sauce_salt], finish: false, minutes: {by: tomato, none: 1, default: 5},
     say: "[Whisk {starch} into {stock:=water}, add to {vessel}[ with {add:!water}]|[Stir {starch} into {stock:ref}. ]Add {add} to {vessel}] and [{tomato:if}simmer for {time:exact}|bring to a simmer]."}
  - {do: wilt, in: deep_skillet, add: greens, finish: false, minutes: 2, until: wilted, join: true}
  - {do: simmer, from: plate, minutes: {by: tomato, none: 7-8, default: 12-15}, finish: false, join: true,
     until: {by: protein, ground chicken, ground turkey: 165°F, default: 160°F},
     say: "Return the meatballs and simmer, [{tomato,cream,gravy:if}partly covered, turning them once|uncovered, turning them often], until they are cooked through ({until}) and the sauce [{tomato,cream,gravy:if}has thickened|clings to them], {time}."}
  - {part: rice, when: grain = any couscous, meanwhile: true, opening: "Meanwhile,"}
  - part: side-pasta
  - {do: serve, in: deep_skillet, before: "[Discard {gravy:ref}.][Stir {acid,drizzle} into the sauce.][ Scatter with {melting}, cover and leave over low heat until melted, about 2 minutes.]", add: [cheese, crunch, fresh], how: {by: course, appetizer: with toothpicks, default: "[over the mashed {mash:bare}|over {grain,side_pasta:ref}]{grain,side_pasta,mash:if}"}}
