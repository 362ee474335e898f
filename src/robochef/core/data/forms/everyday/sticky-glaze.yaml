family: sauce
aka: [glaze, stir-fry sauce, teriyaki glaze, sweet and sour glaze, honey garlic sauce]
means: {stir-fry sauce: []}
courses: [sauce]
cuisines: [plain, chinese, japanese, korean, thai, vietnamese]
title: "[{cuisine}-Style |Sticky ][Sweet and Sour {paste:=ketchup}|{fruit,liquid,paste,sweet:seed:1}-{ginger,garlic:1}|{fruit,liquid,paste,sweet:seed}|{paste:=gochujang, miso}|{ginger,garlic}|{sweet}] Glaze"
serves: 6
salt: 2.5
sides: [side-cutlet, side-vegetable]
slots:
  soy: {as: soy_sauce, pick: {by: cuisine, thai, vietnamese: [fish sauce], default: [soy sauce]}, accept: [soy sauce, fish sauce], room: 2, star: true, amount: {fish sauce: 2 tbsp, default: 1/4 cup}}
  fruit: {accept: [plum, peach, apricot, mango, pineapple, crushed pineapple, asian pear, apple, marmalade, apricot jam, plum jam, peach jam, pineapple jam], optional: 0, star: true,
          amount: {any jam: 1/4 cup, default: 3/4 cup}, cut: {any jam, crushed pineapple: "", any orchard_fruit: grated, default: very finely chopped}}
  sweet: {pick: {by: cuisine, thai: [palm sugar], japanese, vietnamese: [sugar], default: [honey, brown sugar]}, accept: [sugar, brown sugar, _table_syrup, molasses, rice syrup],
          reject: [powdered sugar], star: true, room: 2, amount: {by: fruit, none: 3 tbsp, default: 1 tbsp}}
  liquid: {pick: [water], accept: [orange juice, pineapple juice, apple juice, any stock], star: true, amount: 1/2 cup}
  wine: {pick: {by: cuisine, japanese: [mirin], chinese: [shaoxing wine]}, accept: [mirin, sake, sherry, shaoxing wine, bourbon, rum], optional: 1, exact: true, room: 2, each: true, amount: 3 tbsp}
  paste: {pick: {by: cuisine, korean: [gochujang], chinese: [hoisin sauce]}, accept: [gochujang, miso, hoisin sauce, oyster sauce, ketchup, peanut butter, tamarind paste, sweet chili sauce],
          optional: 1, room: 2, amount: 2 tbsp}
  oil: {as: neutral_oil, amount: 2 tsp}
  garlic: {as: garlic, accept: [shallot, onion], room: 2, each: true, amount: {garlic: 3, default: 30 g}, cut: minced}
  ginger: {as: cuisine_ginger, pick: {by: cuisine, vietnamese: [lemongrass], default: [ginger]}, amount: {lemongrass: 1, default: 1 tbsp}}
  chile: {as: seed_heat, pick: {by: cuisine, thai, vietnamese: [thai chile]}, accept: [any hot_sauce, any fresh_chile, any chile_powder, five-spice powder, ground ginger, garlic powder], optional: 1, room: 2}
  acid: {as: rice_vinegar, pick: {by: cuisine, thai, vietnamese: [lime juice], default: [rice vinegar]}, amount: {any citrus_juice: 2 tbsp, default: {by: paste, ketchup: 3 tbsp, default: 1 tbsp}}}
  starch: {pick: [cornstarch], accept: [any starch], reject: [custard powder, tapioca pearl, potato flake], optional: 1, amount: 2 tsp}
  slurry: {pick: [water], when: starch, room: 0, amount: 1 tbsp}
  sesame: {as: sesame_oil, optional: {by: cuisine, thai, vietnamese, japanese: 0, default: 1}, amount: 1 tsp}
  last: {accept: [scallion, cilantro, sesame seed, peanut, any zest], optional: 0, room: 2, each: true, amount: 0.6 dose}
steps:
  - {do: bloom, in: small_saucepan, fat: oil, add: [garlic, ginger], always: true, say: "{start}[Add {add} and stir until fragrant, {time}.]"}
  - {do: reduce, add: [soy, sweet, fruit, liquid, wine, paste, chile], finish: false, minutes: {by: fruit, none, any jam: 4, default: 10}, until: {by: fruit, none, any jam: smooth and slightly reduced, default: soft and pulpy}}
  - {do: reduce, add: [starch, slurry], when: starch, finish: false, minutes: 1, say: "Mix {starch} with {slurry}, stir it in and simmer until glossy and thick enough to coat a spoon, {time}."}
  - {do: serve, before: "[Off the heat, stir in {acid,sesame,last}.]",
     say: "[{side_cutlet,side_veg:if}Serve it warm, for spooning over|Toss it through a stir-fry, or brush it on for the last 5 minutes of grilling]. It keeps for 5 days in the refrigerator."}
