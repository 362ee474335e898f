extends: grilled-chicken
aka: [kebabs, kabobs, kebab, brochettes]
courses: [main, appetizer]
title: "[{cuisine}-Style |{paste:seed:1} |{spice:seed:1} |Grilled ]{protein}[ and {veg:1}] Skewers"
slots:
  protein:
    pick: [chicken thigh, sirloin steak, pork tenderloin, shrimp]
    accept: [_quick_meat, salmon, swordfish, tuna steak, halibut, monkfish, shrimp, scallop, tofu, tempeh, any frying_cheese]
    reject: [lamb chop, t-bone steak, cube steak, gammon steak]
    cut: {any shellfish: "", default: cut into 1 1/4-inch cubes}
    size: {tuna steak: 0.7, any steak: whole, any shellfish: 1.1, default: 1.15}
  veg:
    pick: [red bell pepper, red onion, zucchini, cherry tomato]
    accept: [zucchini, yellow squash, bell pepper, onion, mushroom, cherry tomato, pineapple, peach, mango]
    count: 2
    each: true
    amount: {onion, bell pepper: 1, default: 225 g}
    cut: {cherry tomato, mushroom: "", default: cut into 1-inch pieces}
  veg_oil: null
  veg_salt: null
  side_root: {optional: 0}
  side_bread:
    pick: {by: cuisine, spanish, french, italian: [country bread], default: [pita]}
    quiet: true
    optional: {by: course, main: {by: grain, none: {by: side_root, none: 1}}}
  grain:
    optional: {by: course, main: {by: cuisine, chinese, japanese, korean, thai, vietnamese, indian, caribbean, cajun, mexican, moroccan, middle_eastern: {by: side_root, none: {by: side_bread, none: 1}}}}
steps:
  - {do: marinate, add: protein, with: [oil, acid, zest, soak, garlic, ginger, chile, paste, spice, spice2, herb, sauce, sweet, drizzle, salt, pepper],
     minutes: {any white_fish, any oily_fish, any shellfish: 15, default: 30}, longest: {any poultry_cut, any steak, any chop, any tofu: 8 hours}}
  - {part: rice, meanwhile: true}
  - {part: side-potatoes, meanwhile: true}
  - part: spooning-sauce
  - {do: do, in: bowl, work: 6, say: "[Toss {veg} in the marinade too, then thread everything by turns|Thread {protein:ref}] onto {8} metal or soaked wooden skewers."}
  - {do: grill, from: bowl, add: protein,
     until: {any tofu, any frying_cheese, any mushroom: charred in spots, any poultry_cut: charred in spots and cooked through (165°F),
             any shellfish: lightly charred and just opaque, default: charred in spots and just cooked through (145°F)},
     say: "Heat {vessel} to {level}. [Mist the skewers with {spray} and grill|Grill the skewers], turning every few minutes, until {until}, {time}."}
  - {do: serve, in: table, when: spoon_base, say: "Spoon the sauce over the skewers[, scatter with {cheese,crunch}] and serve[ with {grain,side_root:ref}]."}
  - {do: serve, in: table, when: not spoon_base, add: [brine, cheese, crunch, fresh], how: "with {grain,side_root:ref}"}
