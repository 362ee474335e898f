family: grill
aka: [grilled, grill, barbecue, bbq, marinated, grilled fish, grilled steak]
courses: [main]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, chinese, japanese, korean,
           thai, vietnamese]
title: "[{cuisine}-Style Grilled |{baste:if}Butter-Basted Grilled |Grilled [{glaze:if}Barbecue |{paste:seed:1} |{spice:seed:!cayenne, red chile powder, red pepper flake, onion powder:1} |{sweet:seed:1} |{acid:=balsamic vinegar:if}Balsamic |{acid:=any citrus_juice}[-{herb,ginger,garlic:1}] |{herb:1}[-{garlic}] ]]{protein:plural}[{protein:=pork chop, lamb chop:if} Chops][{salsa:=cucumber, mango, tomato, paprika:if} with [{veg:1:plural} and ][{salsa:=cucumber:if}Cucumber Yogurt|{salsa:=mango:if}Mango Salsa|{salsa:=tomato:if}Fresh Salsa|Chermoula]| with [{veg:1:plural} and ]{spoon_base:=romesco, tahini sauce}| with {veg:plural}]"
sides: [side-vegetable, side-salad, side-bread, side-sauce]
slots:
  protein:
    pick:
      by: cuisine
      moroccan, middle_eastern, indian, greek: [chicken thigh, lamb chop]
      mexican, korean: [flank steak, chicken thigh]
      thai, vietnamese, chinese, caribbean: [chicken thigh, pork chop]
      default: [chicken thigh, chicken breast, flank steak, pork chop, salmon]
    accept: [_quick_meat, salmon, swordfish, tuna steak, mackerel, halibut, mahi mahi, snapper, monkfish, tofu, tempeh, halloumi]
    reject: [gammon steak, duck breast]
    exact: true
    otherwise: [tofu, portobello]
    star: true
    amount: {any tofu, any frying_cheese, any mushroom: 450 g, default: 680 g}
    cut:
      chicken tender, chicken cutlet, turkey cutlet: ""
      chicken breast, turkey breast: pounded to an even 3/4 inch
      pork tenderloin, pork loin, beef tenderloin: cut into 1-inch medallions
      any tofu, any frying_cheese: cut into 1/2-inch slabs
      any white_fish, any oily_fish: cut into portions
      pork chop: about 3/4 inch thick
      default: ""
    size: {skirt steak: 1.3, any steak: whole, any tofu, any frying_cheese, lamb chop, tuna steak, mackerel, chicken cutlet, chicken tender: 1, chicken thigh, pork tenderloin, halibut: 1.2,
           default: large}
  veg:
    pick:
      by: cuisine
      mexican: [poblano, red onion]
      caribbean: [red bell pepper, red onion]
      indian, cajun: [green bell pepper, red onion]
      british: [asparagus, portobello]
      chinese, japanese, korean, thai, vietnamese: [eggplant, asparagus]
      spanish, moroccan, middle_eastern, greek: [eggplant, red bell pepper, zucchini]
      default: [zucchini, red bell pepper, asparagus, eggplant]
    accept: [zucchini, yellow squash, bell pepper, poblano, eggplant, asparagus, onion, portobello, broccolini, pineapple, peach]
    optional: 1
    count: 2
    room: 3
    star: true
    each: true
    amount: {pearl onion: 250 g, onion: 1, bell pepper, poblano, zucchini: 2, default: 340 g}
    cut:
      zucchini, yellow squash, eggplant: cut into long 1/2-inch slices
      bell pepper, poblano: quartered
      onion, pineapple: cut into thick rounds
      peach: halved
      default: ""
    size: {eggplant: 0.6, portobello, broccolini: 0.8}
  veg_oil: {as: cuisine_oil, amount: 1 tbsp, room: 0, when: veg}
  veg_salt: {pick: [salt], amount: 1/4 tsp, room: 0, when: veg}
  oil: cuisine_oil
  ginger: cuisine_ginger
  garlic: {as: garlic, optional: {by: ginger, garlic paste, ginger-garlic paste: 0, default: 1}}
  kick: {accept: [horseradish], optional: 0, amount: 2 tbsp}
  sauce:
    as: cuisine_sauce
    reject: [browning sauce, balsamic glaze, pad thai sauce, wasabi, horseradish]
    pick: {by: cuisine, chinese, japanese, korean: [soy sauce], thai, vietnamese: [fish sauce], french: [dijon mustard], british: [english mustard],
           cajun: [hot sauce], caribbean: [scotch bonnet sauce], plain, american: {by: protein, any tofu: [soy sauce]}}
    amount: {soy sauce: {by: cuisine, japanese, korean, chinese: 1 tbsp, default: 2 tbsp}, any thick_sauce: 0.6-0.8 dose, dijon mustard, whole-grain mustard, worcestershire sauce: 1 tbsp, default: 1 dose}
  glaze: {same: sauce, when: sauce = barbecue sauce, room: 0, amount: 1/2 cup}
  paste: {as: cuisine_paste, optional: 1, pick: {by: cuisine, korean: [gochujang], japanese: [miso], thai: [red curry paste], chinese: [hoisin sauce], mexican: [chipotle in adobo], moroccan: [harissa]}}
  spice: cuisine_rub
  spice2: {as: cuisine_spice2, pick: {by: cuisine, indian: [cumin, turmeric], mexican, moroccan, spanish: [cumin], middle_eastern: [sumac], chinese: [five-spice powder]}}
  chile: second_chile
  herb: seafood_herb
  sweet: {as: cuisine_sweet, pick: {by: cuisine, japanese: [mirin], korean, thai, caribbean: [brown sugar], vietnamese: [sugar], plain, american: {by: protein, any tofu: [maple syrup]}},
          amount: {mirin, honey: 2 tbsp, default: 1 tbsp}}
  soak:
    pick: {by: cuisine, indian: [greek yogurt]}
    accept: [yogurt, buttermilk, coconut milk, orange juice, pineapple juice, white wine, red wine, beer, bourbon, tequila, coffee, italian dressing]
    optional: 1
    amount: 1/3 cup
  acid: {as: cuisine_acid, amount: 2 tbsp}
  zest: {as: seed_zest, pick: {by: acid, lemon juice: [lemon zest], lime juice: [lime zest]}, optional: 1, amount: 2 tsp}
  # With no acid or sauce to hand, a little sugar helps the char and browned butter is the sauce.
  baste: {pick: [butter], exact: true, room: 0, optional: 1, when: [not acid, not sauce, not paste, not soak], amount: 3 tbsp}
  # Juice alone in a marinade is hardly tasted, so more of it is boiled down.
  syrup: {same: soak, when: [not acid, "soak = orange juice, pineapple juice"], room: 0, amount: 3/4 cup}
  syrup_body: {pick: [sugar, butter], count: 2, each: true, when: syrup, optional: 1, room: 0, amount: 1 tbsp}
  char: {pick: [sugar], room: 0, optional: 1, when: [not acid, not sweet, not soak], amount: 2 tsp}
  mint: {pick: [mint], room: 0, optional: {by: cuisine, british: 1}, amount: 1/4 cup, cut: finely chopped}
  fresh: {as: cuisine_fresh, amount: {scallion: 3, tarragon: 2 tbsp, chive, dill: 1/4 cup, default: {by: cuisine, spanish, greek, indian, middle_eastern, mexican, thai, vietnamese: 1/4 cup, default: 1/2 cup}}, cut: {any soft_herb: finely chopped}}
  brine: {as: cuisine_brine, pick: [caper], optional: {by: cuisine, italian, french, cajun: 0.7}, amount: 0.7 dose, cut: chopped}
  cheese: {as: cuisine_cheese, accept: [feta, cotija, queso fresco, parmesan], optional: 0}
  crunch: {as: cuisine_crunch, optional: {by: cuisine, korean, japanese, vietnamese: 1}}
  drizzle: cuisine_drizzle
  grain:
    quiet: true
    optional:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese, indian, caribbean, cajun, mexican, moroccan, middle_eastern: &rice {by: side_root, none: {by: side_bread, none: 1}}
      plain, american: {by: sauce, soy sauce, fish sauce, teriyaki sauce: *rice}
  side_root:
    pick: [baby potato]
    optional: {by: cuisine, plain, american, british, french, italian, greek, spanish: {by: grain, none: {by: side_bread, none: 1}}}
  spray: seed_spray
  spoon_base:
    pick:
      by: kick
      horseradish: [sour cream]
      default:
        by: cuisine
        indian, greek: [greek yogurt]
        middle_eastern: [tahini sauce]
        spanish: [romesco]
        chinese, japanese, korean: [soy sauce]
        thai, vietnamese: [fish sauce]
        cajun: [mayonnaise]
        mexican, caribbean: [vegetable oil]
        default: {by: sauce, soy sauce: [soy sauce], default: [olive oil]}
    amount: {any yogurt, any sour_cream: 3/4 cup, any mayonnaise, romesco, tahini sauce: 1/2 cup, any salty_sauce: 1 tbsp, vegetable oil: 1 tbsp, default: 3 tbsp}
  spoon_acid: {optional: {by: spoon_base, romesco, tahini sauce: 0, default: 1}}
  spoon_salt: {optional: {by: spoon_base, romesco, tahini sauce, any mayonnaise: 0, default: 1}}
  # What makes the sauce its cuisine's own.
  salsa:
    pick: {by: cuisine, greek, indian: [cucumber], mexican: [tomato], caribbean: [mango], moroccan: [paprika, ground coriander], cajun: [creole mustard], thai, vietnamese: [thai chile],
           japanese: [daikon], chinese: [chili crisp], korean: [gochugaru], plain, american, french: [shallot]}
    when: [spoon_base, not kick]
    room: 0
    optional: 1
    count: 2
    each: true
    amount: {cucumber, daikon: 115 g, tomato: 250 g, mango, thai chile, shallot: 1, creole mustard, chili crisp: 1 tbsp, default: 1 tsp}
    cut: {cucumber, daikon: grated and squeezed dry, tomato, mango: finely diced, shallot: minced}
  salt: {as: salt,
         amount: {by: spice, cajun seasoning, taco seasoning, jerk seasoning, old bay seasoning, adobo seasoning, sazon, steak seasoning: 1/4 tsp,
                  default: {by: sauce, soy sauce, fish sauce: 1/8 tsp, default: {by: protein, halloumi: 1/8 tsp, default: 3/4 tsp}}},
         optional: {by: sauce, soy sauce, fish sauce: 0, default: {by: protein, halloumi: 0, default: 1}}}
steps:
  - {do: marinate, add: protein, with: [oil, acid, zest, soak, garlic, ginger, chile, paste, spice, spice2, herb, sauce, sweet, char, drizzle, salt, pepper],
     minutes: {any white_fish, any oily_fish, any shellfish: 15, default: 30}, longest: {any poultry_cut, any steak, any chop, any tofu: 8 hours}}
  - {part: rice, meanwhile: true, opening: "Meanwhile,"}
  - {part: side-potatoes, meanwhile: true, opening: "Meanwhile,"}
  - {part: spooning-sauce, then: "[Stir in {mint,salsa}.]"}
  - {do: melt, add: baste, minutes: 3, meanwhile: true, say: "Cook {add} in {vessel} over medium heat, swirling, until the foam is flecked with brown, {time}."}
  - {do: melt, add: [syrup, syrup_body], minutes: 8-10, meanwhile: true, say: "Boil {add} in {vessel} until reduced to a glaze, {time}."}
  - {do: grill, later: veg, to: platter, pace: 1.3, minutes: 2, until: charred and tender, how: turning once,
     before: "Heat {vessel} to medium-high. Brush {veg:ref} with {veg_oil} and sprinkle with {veg_salt}.",
     say: "[Grill {add}[ until {until}, {time}| for {time}].]", next: "Add {add} and grill[ until {until}, {time:exact} more| for {time}].",
     then: "Move to {vessel:platter}."}
  - {do: grill, from: bowl, add: protein, to: platter,
     until: {any tofu, any frying_cheese, any mushroom: well marked, any poultry_cut: well marked and cooked through (165°F), any steak: well marked but still a little pink inside (145°F),
             tuna steak: well marked and done to your liking (145°F is cooked through),
             default: well marked and just cooked through (145°F)},
     say: "[{hot:if}|Heat {vessel} to {level}. ]Lift {add} from the marinade[, pat off the excess, mist with {spray}] and grill for {time:half} a side, until {until}.[ Brush with {baste:ref} after turning, and again off the heat.]"}
  - {do: rest, in: platter, when: "protein = any poultry_cut, any steak, any chop", join: true, why: {by: protein, any steak: and slice against the grain}}
  - {do: serve, in: table,
     say: "[{syrup:if}Brush the glaze over {protein:ref}. ][Warm {glaze} and brush it thickly over {protein:ref}. ][{spoon_base:if}Spoon the sauce over {protein:ref}[, scatter with {cheese,crunch}] and serve|Scatter {brine,cheese,crunch,mint,fresh,kick} over the top and serve|Serve][ with {veg,grain,side_root:ref}]."}
