extends: grilled-chicken
aka: [kebabs, kabobs, kebab, brochettes]
courses: [main, appetizer]
title: "[{cuisine}-Style |{paste:seed:1} |{spice:seed:1} |Grilled ]{protein}[ and {veg:1}] Skewers"
slots:
  protein:
    pick: [chicken thigh, sirloin steak, pork tenderloin, shrimp]
    accept: [_quick_meat, leg of lamb, salmon, swordfish, tuna steak, halibut, monkfish, shrimp, scallop, tofu, tempeh, any frying_cheese]
    reject: [lamb chop, t-bone steak, cube steak]
    cut: {any shellfish: "", default: cut into 1 1/4-inch cubes}
    size: {any steak: whole, any shellfish: 1.1, default: 1.15}
  veg:
    pick: [red bell pepper, red onion, zucchini, cherry tomato]
    accept: [zucchini, yellow squash, bell pepper, onion, mushroom, cherry tomato, pineapple, peach, mango]
    count: 2
    amount: 450 g
    cut: {cherry tomato, mushroom: "", default: cut into 1-inch pieces}
  veg_oil: null
  veg_salt: null
steps:
  - {do: marinate, add: protein, with: [oil, acid, zest, soak, garlic, ginger, chile, paste, spice, spice2, herb, sauce, sweet, drizzle, salt, pepper],
     minutes: {any white_fish, any oily_fish, any shellfish: 15, default: 30}, longest: {any poultry_cut, any steak, any chop, any tofu: 8 hours}}
  - {do: do, work: 6, say: "[Toss {veg} in the marinade too, then thread everything by turns|Thread {protein:ref}] onto {8} metal or soaked wooden skewers."}
  - {do: grill, from: bowl, add: protein, until: {any tofu, any frying_cheese, any mushroom: charred in spots, default: "charred in spots and {done}"},
     say: "Heat {vessel} to {level}. Grill the skewers, turning every few minutes, until {until}, {time}."}
  - {do: serve, add: [brine, cheese, crunch, fresh]}
