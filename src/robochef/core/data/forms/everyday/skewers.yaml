extends: grilled-chicken
aka: [kebabs, kabobs, kebab, brochettes]
courses: [main, appetizer]
title: "[{cuisine}-Style |{paste:seed:1} |{spice:seed:!cayenne, red chile powder, red pepper flake, onion powder:1} |{baste:if}Butter-Basted |Grilled ]{protein}[ and {veg:1}] Skewers[{salsa:=cucumber:if} with Cucumber Yogurt|{salsa:=mango:if} with Mango Salsa|{salsa:=tomato:if} with Fresh Salsa|{salsa:=paprika:if} with Chermoula| with {spoon_base:=romesco, tahini sauce}]"
slots:
  protein:
    pick: {by: cuisine, moroccan, middle_eastern, indian: [chicken thigh, lamb steak], spanish, greek, vietnamese: [pork tenderloin, chicken thigh], default: [chicken thigh, sirloin steak, pork tenderloin, shrimp]}
    accept: [_quick_meat, salmon, swordfish, tuna steak, halibut, monkfish, shrimp, scallop, tofu, tempeh, any frying_cheese]
    reject: [lamb chop, t-bone steak, cube steak, gammon steak, duck breast]
    cut: {any shellfish: "", chicken tender: cut into thirds, default: cut into 1 1/4-inch cubes}
    amount: {by: course, appetizer: 340 g, default: {any tofu, any frying_cheese: 450 g, default: 680 g}}
    size: {any steak: 1.7, any chop: 1.65, any tofu: 1, any shellfish: 1.3, chicken thigh: 1.25, any poultry_cut: 1.35, default: 1.2}
  veg:
    pick: {by: protein, any shellfish: {by: cuisine, thai, mexican: [pineapple, red bell pepper], default: [cherry tomato, red bell pepper]}, default: {by: cuisine, mexican, indian, caribbean, cajun: [red bell pepper, red onion], chinese, japanese, korean, thai, vietnamese: [red bell pepper, mushroom], default: [red bell pepper, red onion, zucchini, cherry tomato]}}
    accept: [zucchini, yellow squash, bell pepper, onion, mushroom, cherry tomato, pineapple, peach, mango]
    count: 2
    each: true
    amount: {by: course, appetizer: 150 g, default: {pearl onion: 225 g, onion, bell pepper: 1, default: 225 g}}
    size: 0.6
    cut: {pearl onion, cherry tomato, mushroom: "", default: cut into 1-inch pieces}
  salt: {amount: {by: course, appetizer: 1/4 tsp, default: {by: spice, cajun seasoning, taco seasoning, jerk seasoning, old bay seasoning: 1/4 tsp,
                                                             default: {by: protein, halloumi, any shellfish: 1/4 tsp, default: 3/4 tsp}}}}
  veg_oil: null
  veg_salt: null
  side_root: {optional: {by: course, main: {by: cuisine, british: 1}}}
  side_bread:
    pick: {by: cuisine, spanish, french, italian: [country bread], mexican: [corn tortilla], default: [pita]}
    quiet: true
    optional: {by: course, main: {by: grain, none: {by: side_root, none: 1}}}
  grain:
    optional: {by: course, main: {by: cuisine, chinese, japanese, korean, thai, vietnamese, indian, caribbean, cajun, moroccan, middle_eastern: {by: side_root, none: {by: side_bread, none: 1}}}}
steps:
  - {do: marinate, add: protein, with: [oil, acid, zest, soak, garlic, ginger, chile, paste, spice, spice2, herb, sauce, sweet, char, drizzle, salt, pepper],
     minutes: {any white_fish, any oily_fish, any shellfish: 15, default: 30}, longest: {any poultry_cut, any steak, any chop, any tofu: 8 hours}}
  - {part: rice, meanwhile: true, opening: "Meanwhile,"}
  - {part: side-potatoes, meanwhile: true, opening: "Meanwhile,"}
  - {part: spooning-sauce, then: "[Stir in {mint,salsa}.]"}
  - {do: melt, add: baste, minutes: 3, meanwhile: true, say: "Cook {add} in {vessel} over medium heat, swirling, until the foam is flecked with brown, {time}."}
  - {do: melt, add: [syrup, syrup_body], minutes: 8-10, meanwhile: true, say: "Boil {add} in {vessel} until reduced to a glaze, {time}."}
  - {do: do, in: bowl, work: 6, say: "[Toss {veg} in the marinade too, then thread {protein,veg:ref} by turns|Thread {protein:ref}] onto {8} metal or soaked wooden skewers."}
  - {do: grill, from: bowl, add: protein,
     until: {any tofu, any frying_cheese, any mushroom: charred in spots, any poultry_cut: charred in spots and cooked through (165°F),
             any shellfish: lightly charred and just opaque, any steak: "charred in spots, with {protein:ref} still a little pink inside (145°F)", default: charred in spots and just cooked through (145°F)},
     say: "[Coat {vessel} with {spray} and heat it|Heat {vessel}] to {level}. Grill the skewers, turning every few minutes[ and brushing with {baste:ref}], until {until}, {time}."}
  - {do: serve, in: table,
     say: "[{syrup:if}Brush the glaze over the skewers. ][Warm {glaze} and brush it thickly over the skewers. ][{spoon_base:if}Spoon the sauce over the skewers[, scatter with {cheese,crunch}] and serve|Scatter {brine,cheese,crunch,mint,fresh,kick} over the top and serve|Serve][ with {grain,side_root:ref}]."}
