family: meatballs
aka: [meatball, baked meatballs]
courses: [main, appetizer]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, chinese, japanese, korean,
           thai, vietnamese]
title: "[{paste:seed:1} |{spice:seed:1} |{cuisine}-Style ][{protein:=plant-based mince:if}Plant-Based|{protein}] Meatballs[ in {tomato:=marinara sauce}| in {tomato:if}Tomato Sauce| in {cream:=any coconut_milk:if}Coconut Sauce| in {cream:if}Creamy Sauce|{sweet,sauce:=any sugar, any syrup, any thick_sauce, any jam, mirin:if} in Sticky Sauce| in Pan Sauce]"
sides: [rice, side-potatoes, side-pasta, side-vegetable, side-salad, side-bread, side-sauce]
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
  crumbs: {pick: [panko, breadcrumb], accept: [any crumb, oat, cooked rice], optional: 1, amount: 1/2 cup}
  egg: {pick: [egg], optional: 1, amount: 1}
  milk: {pick: [milk], accept: [any milk, ricotta], exact: true, optional: {by: cuisine, plain, american, british, french, italian, spanish: 1}, amount: 3 tbsp}
  oil: cuisine_oil
  onion: {as: onion, optional: {by: cuisine, chinese, japanese, korean, thai, vietnamese: 0, default: 1}}
  veg: {accept: [any mushroom, bell pepper, zucchini, celery, carrot, pineapple], optional: 0, room: 2, amount: 225 g, cut: {carrot, celery: finely chopped}}
  garlic: garlic
  ginger: cuisine_ginger
  sauce: cuisine_sauce
  paste: cuisine_paste
  spice: cuisine_spice
  spice2: cuisine_spice2
  chile: cuisine_chile
  herb: {as: cuisine_herb, optional: {by: sauce, soy sauce, fish sauce, any thick_sauce: 0, default: 1}}
  sweet:
    as: cuisine_sweet
    accept: [sugar, brown sugar, honey, maple syrup, grape jelly, apricot jam, cranberry sauce]
    amount: {any jam: 1/3 cup, default: 2 tbsp}
  cream:
    pick: {by: cuisine, thai: [coconut milk], french, british: [cream]}
    accept: [any cream, sour cream, creme fraiche, coconut milk]
    optional: 1
    amount: {coconut milk: 1 cup, default: 1/2 cup}
  tomato:
    pick: [crushed tomato]
    accept: [any canned_tomato, marinara sauce]
    amount: 680 g
    quiet: true
    optional:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese: 0
      default: {by: cream, none: {by: sauce, soy sauce, fish sauce, any thick_sauce: 0, default: {by: sweet, any jam: 0, default: 1}}}
  wine: {as: cuisine_wine, optional: {by: cuisine, french, spanish, chinese: 1}}
  stock: {as: cuisine_stock, amount: {by: tomato, none: 1 cup, default: 1/2 cup}}
  starch: {pick: [cornstarch], optional: {by: tomato, none: {by: cream, none: 1}}, amount: 2 tsp}
  greens: seed_greens
  acid: {as: cuisine_acid, optional: {by: tomato, none: {by: cream, any cream: 0, default: 1}}, amount: 1 tbsp}
  zest: seed_zest
  fresh: cuisine_fresh
  brine: {as: cuisine_brine, optional: 0}
  cheese: {as: cuisine_cheese, accept: [_cheese]}
  crunch: cuisine_crunch
  drizzle: cuisine_drizzle
  grain: {optional: {by: course, main: {by: cuisine, chinese, japanese, korean, thai, vietnamese, indian, mexican, cajun, caribbean, middle_eastern: 1}}}
  salt:
    as: salt
    amount: {by: protein, plant-based mince, sausage meat, mexican chorizo: 1/4 tsp, default: {by: sauce, any salty_sauce: 1/4 tsp, default: 3/4 tsp}}
steps:
  - {do: mix, add: [crumbs, egg, milk, spice, spice2, herb, zest, salt, pepper], work: 8,
     say: "Stir {add} together in {vessel}. Work in {protein} lightly with your hands and roll into {20} balls."}
  - {do: brown, in: deep_skillet, from: bowl, fat: oil, add: protein, minutes: 6-8, to: plate,
     say: "{start}Brown the meatballs on all sides, {time}, and move them to {vessel:to}."}
  - {do: sweat, add: [onion, veg], minutes: 5-6, start: "Turn the heat to medium. "}
  - {do: bloom, add: [garlic, ginger, chile, paste], start: "[{onion,veg:if}|Turn the heat to medium. ]"}
  - {do: reduce, add: [wine, tomato, stock, cream, sauce, sweet, brine], finish: false, minutes: 2, join: true,
     say: "[Stir {starch} into {stock:ref}. ]Pour in {add} and bring to a simmer."}
  - {do: simmer, from: plate, minutes: {by: tomato, none: 8-10, default: 15}, finish: false,
     until: {by: protein, ground chicken, ground turkey: 165°F, default: 160°F},
     say: "Return the meatballs to {vessel} and simmer, partly covered, turning them once, until cooked through ({until}) and the sauce has thickened, {time}."}
  - {do: wilt, add: greens, join: true}
  - {do: serve, before: "[Stir in {acid,drizzle}.]", add: [cheese, crunch, fresh]}
