family: skillet
aka: [steak, steak dinner, lamb chops]
courses: [main]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, japanese, korean, vietnamese]
title: "[{cuisine}-Style |{basting:if}Butter-Basted |Pan-Seared ]{protein}[{protein:=lamb chop, veal chop:if} Chops|{protein:=beef tenderloin:if} Tenderloin] with [[{veg:1:plural} and ]{wine:!sake:if}[{wine:=red wine:if}Red Wine|{wine:=white wine:if}White Wine|{wine}] Sauce|{veg:plural}|{garlic,herb,onion:plural}|Pan Juices]"
sides: [side-pasta, side-salad, side-bread, side-sauce]
slots:
  protein:
    pick: {by: cuisine, greek, moroccan, middle_eastern: [lamb chop], mexican: [skirt steak, flank steak], default: [sirloin steak, rib eye steak, strip steak]}
    accept: [any steak, lamb chop, veal chop]
    reject: [cube steak]
    star: true
    amount: {any chop: 900 g, default: 680 g}
    cut: {beef tenderloin: cut into 1-inch steaks, flank steak, skirt steak, flat iron steak: "", default: about 1 inch thick}
    size: {skirt steak: 1.3, lamb chop: 1, any chop: 1.5, default: 1.8}
  oil: {as: neutral_oil, pick: {by: cuisine, greek, italian, spanish, moroccan, middle_eastern: [olive oil], default: [vegetable oil]}, divided: true}
  veg:
    pick:
      by: cuisine
      mexican: [poblano, corn]
      cajun, spanish: [red bell pepper, green bean]
      chinese, japanese, korean, thai, vietnamese: [shiitake, bok choy]
      moroccan, middle_eastern, greek: [zucchini, green bean, cherry tomato]
      default: [cremini mushroom, green bean, asparagus, spinach]
    accept: [_quick_vegetable, _greens, any tomato, onion, leek]
    reject: [_odd_vegetable, arugula, watercress]
    optional: 1
    room: 2
    star: true
    amount: {shiitake: 280 g, poblano: 3, pearl onion: 250 g, onion: 2, any cooking_leaf, any hardy_leaf, any small_veg: 340 g, default: 450 g}
    cut: {pearl onion, cherry tomato: halved, onion, poblano: sliced, any tomato: cut into thick wedges}
    size: {pearl onion: 1, onion: 2}
  onion: {pick: [shallot], optional: 0.6, amount: 1, quiet: true}
  garlic: garlic
  ginger: cuisine_ginger
  sauce: cuisine_sauce
  paste: fried_paste
  spice: {as: cuisine_rub, amount: {cajun seasoning: 2 tsp, smoked paprika, baharat, ras el hanout, chili powder: 1 tsp, default: 0.8 dose}}
  spice2: {as: simmered_spice2, amount: 1/2 tsp}
  chile: {as: cuisine_chile, optional: 0}
  herb: cuisine_herb
  sweet: cuisine_sweet
  wine:
    as: cuisine_wine
    pick: {by: cuisine, plain, french, italian, british: [red wine], spanish: [sherry], japanese: [sake]}
    accept: [any wine, stout, brandy, bourbon, whiskey]
    optional: {by: sauce, any salty_sauce, any thick_sauce: 0, default: 0.8}
    amount: {any spirit, sake, sherry: 3 tbsp, default: 1/2 cup}
  stock: {as: stock, pick: [beef stock], amount: 1/2 cup}
  cream: {accept: [cream, creme fraiche, sour cream], optional: 0, amount: 1/3 cup}
  basting: {pick: [butter], exact: true, room: 0, when: stock = water, optional: 1, amount: 2 tbsp}
  butter: {as: butter, otherwise: [], exact: true, amount: {by: basting, none: 2 tbsp, default: 1 tbsp}, optional: {by: cuisine, korean, vietnamese: 0, default: {by: cream, none: 1}}}
  acid: {as: cuisine_acid, pick: {by: cuisine, middle_eastern: [pomegranate molasses], mexican, vietnamese: [lime juice], japanese, korean: [rice vinegar], spanish: [sherry vinegar], default: [lemon juice]},
         optional: {by: wine, none: 1}, amount: 1 tbsp}
  zest: seed_zest
  fresh: {as: cuisine_fresh, quiet: true}
  brine: {as: cuisine_brine, optional: 0}
  cheese: {as: cuisine_cheese, optional: {by: sauce, any thick_sauce: 0, default: {by: cuisine, greek: 1}}}
  crunch: cuisine_crunch
  drizzle: cuisine_drizzle
  steak_salt: {pick: [salt], room: 0, optional: 1, amount: {by: sauce, soy sauce, fish sauce: 1/4 tsp, default: {by: spice, cajun seasoning: 1/2 tsp, default: 1 tsp}}}
  salt: {pick: [salt], optional: 1, amount: 1/4 tsp}
  fries: {accept: [french fry, tater tot], optional: 0, amount: 560 g}
  grain:
    quiet: true
    optional:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese, indian, caribbean, cajun, mexican, moroccan, middle_eastern: {by: side_root, none: {by: side_pasta, none: {by: side_bread, none: {by: fries, none: 1}}}}
  side_root:
    pick: [baby potato]
    optional: {by: cuisine, plain, american, british, french, italian, greek, spanish: {by: grain, none: {by: side_pasta, none: {by: side_bread, none: {by: fries, none: 1}}}}}
steps:
  - part: rice
  - {do: season, add: protein, with: [steak_salt, pepper], then: "Leave at room temperature for 15 minutes.", work: 10}
  - {part: side-potatoes, meanwhile: true, opening: "Meanwhile,"}
  - {do: bake, in: sheet, add: fries, oven: 425, minutes: 25-30, unattended: true, say: "Spread {add} on {vessel} and bake, turning once, until crisp and golden, {time}, while you cook the rest."}
  - {do: saute_side, in: skillet, fat: oil, later: veg}
  - {do: sear, in: skillet, from: board, fat: oil, add: protein, level: high, to: plate, start: "[{hot:if}Wipe out {vessel} and heat {fat} in it|Heat {fat} in {vessel}] over high heat. ",
     say: "{start}Add {add} and cook for {time:half} a side, until {until}.[ For the last minute, lower the heat, add {basting} and baste with it as it foams.] Transfer to {vessel:to}.",
     until: "deeply browned and 145°F in the center, or done to your liking", then: "Let it rest while you make the sauce."}
  - {do: bloom, in: skillet, add: [onion, garlic, ginger, chile, paste, spice, spice2, herb], start: "Turn the heat to medium. "}
  - {do: deglaze, in: skillet, add: wine, join: true}
  - {do: reduce, in: skillet, add: [stock, cream, sauce, sweet, brine], finish: false, how: {by: wine, none: scraping up the browned bits}, until: reduced by half,
     then: "[Off the heat, swirl in {butter,acid,zest,drizzle}.]"}
  - {do: serve,
     say: "[{protein:=any steak:if}Slice {protein:ref} against the grain and spoon the sauce over|Spoon the sauce over {protein:ref}].[ Finish with {cheese,crunch,fresh}[ and serve with {veg,grain,side_root,fries:ref}].| Serve with {veg,grain,side_root,fries:ref}.]"}
