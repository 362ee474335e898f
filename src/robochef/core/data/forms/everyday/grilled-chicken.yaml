family: grill
aka: [grilled, grill, barbecue, bbq, marinated, grilled fish, grilled steak]
courses: [main]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, chinese, japanese, korean,
           thai, vietnamese]
title: "[{cuisine}-Style Grilled |Grilled [{paste:seed:1} |{spice:seed:1} |{sweet:seed:1} |{acid:=any citrus_juice, balsamic vinegar}[-{herb,ginger,garlic:1}] ]]{protein:plural}[ with {veg:plural}]"
sides: [rice, side-potatoes, side-vegetable, side-salad, side-bread, side-sauce]
slots:
  protein:
    pick: [chicken thigh, chicken breast, flank steak, pork chop, salmon]
    accept: [_quick_meat, salmon, swordfish, tuna steak, mackerel, halibut, mahi mahi, snapper, monkfish, tofu, tempeh, halloumi]
    exact: true
    otherwise: [tofu, portobello]
    star: true
    amount: {any tofu, any frying_cheese, any mushroom: 450 g, default: 680 g}
    cut:
      chicken breast, turkey breast: pounded to an even 3/4 inch
      pork tenderloin, pork loin, beef tenderloin: cut into 1-inch medallions
      any tofu, any frying_cheese: cut into 1/2-inch slabs
      any white_fish, any oily_fish: cut into portions
      default: ""
    size: {any steak: whole, any tofu, any frying_cheese, lamb chop, pork tenderloin: 1, chicken thigh: 1.2, default: large}
  veg:
    pick: [zucchini, red bell pepper, asparagus, eggplant]
    accept: [zucchini, yellow squash, bell pepper, poblano, eggplant, asparagus, onion, portobello, corn on the cob, broccolini, pineapple, peach]
    optional: 1
    count: 1-2
    room: 3
    star: true
    amount: 550 g
    cut:
      zucchini, yellow squash, eggplant: cut into long 1/2-inch slices
      bell pepper, poblano: quartered
      onion, pineapple: cut into thick rounds
      peach: halved
      default: ""
  veg_oil: {as: cuisine_oil, amount: 1 tbsp, room: 0, when: veg}
  veg_salt: {pick: [salt], amount: 1/4 tsp, room: 0, when: veg}
  oil: cuisine_oil
  garlic: garlic
  ginger: cuisine_ginger
  sauce: cuisine_sauce
  paste: cuisine_paste
  spice: {as: cuisine_spice, amount: 1.3-1.8 dose}
  spice2: cuisine_spice2
  chile: cuisine_chile
  herb: {as: cuisine_herb, amount: 1.5-2 dose}
  sweet: cuisine_sweet
  soak:
    pick: {by: cuisine, indian: [yogurt]}
    accept: [yogurt, buttermilk, coconut milk, orange juice, pineapple juice, white wine, red wine, beer, bourbon, tequila, italian dressing]
    optional: 1
    amount: 1/3 cup
  acid: {as: cuisine_acid, amount: 2 tbsp}
  zest: seed_zest
  fresh: cuisine_fresh
  brine: {as: cuisine_brine, optional: 0}
  cheese: {as: cuisine_cheese, accept: [feta, cotija, queso fresco], optional: {by: cuisine, greek: 1}}
  crunch: {as: cuisine_crunch, optional: {by: cuisine, korean, japanese, vietnamese: 1}}
  drizzle: cuisine_drizzle
steps:
  - {do: marinate, add: protein, with: [oil, acid, zest, soak, garlic, ginger, chile, paste, spice, spice2, herb, sauce, sweet, drizzle, salt, pepper],
     minutes: {any white_fish, any oily_fish, any shellfish: 15, default: 30}, longest: {any poultry_cut, any steak, any chop, any tofu: 8 hours}}
  - {do: grill, later: veg, to: platter, pace: 1.3, until: charred and tender, how: turning once,
     before: "Heat {vessel} to medium-high. Brush {veg:ref} with {veg_oil} and sprinkle with {veg_salt}.",
     say: "Grill {add}[ until {until}, {time}| for {time}].", next: "Add {add} and grill[ until {until}, {time:exact} more| for {time}].",
     then: "Move to {vessel:platter}."}
  - {do: grill, from: bowl, add: protein, to: platter, until: {any tofu, any frying_cheese, any mushroom: well marked, default: "well marked and {done}"},
     say: "[{hot:if}|Heat {vessel} to {level}. ]Lift {add} from the marinade and grill for {time:half} a side, until {until}."}
  - {do: rest, in: platter, when: "protein = any poultry_cut, any steak, any chop", join: true, why: {by: protein, any steak: and slice against the grain}}
  - {do: serve, in: platter, add: [brine, cheese, crunch, fresh]}
