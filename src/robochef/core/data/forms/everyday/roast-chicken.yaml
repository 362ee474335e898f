family: roast
aka: [roast, whole chicken, sunday roast, roast dinner, roast chicken dinner, roast pork, roast beef, roast lamb, roast turkey]
courses: [main]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, chinese, vietnamese]
title: "[{cuisine}-Style |{spice:seed:!cayenne, red chile powder, red pepper flake, onion powder:1} |{zest}-{herb:1} |{garlic}[-{herb:1}] |{herb:1} ]Roast [{protein:=cornish hen:if}Cornish ]{protein:plural}[{protein:=beef tenderloin:if} Tenderloin][ with {brew} [{flour:if}Gravy|Pan Sauce]| with {veg:=pearl onion:plural}[ and {hard:1:plural}]| with {hard,veg:plural}| with {sauce,brine:1} Gravy{flour:if}|{flour:if} with Pan Gravy]"
sides: [rice, side-vegetable, side-salad, side-bread, side-sauce]
slots:
  protein:
    pick:
      by: cuisine
      british: [whole chicken, leg of lamb, sirloin roast, pork loin]
      greek, moroccan, middle_eastern: [whole chicken, leg of lamb]
      default: [whole chicken, pork loin]
    accept: [whole chicken, cornish hen, pheasant, whole duck, any joint, turkey breast]
    reject: [gammon, pork tenderloin]
    exact: true
    star: true
    amount: {whole chicken, whole duck: 1, cornish hen, pheasant: 2, rib roast: 1600 g, leg of lamb: 1200 g, default: 900 g}
    prep: {leg of lamb: rolled and tied, rack of lamb, beef tenderloin: trimmed, whole chicken: "about 4 pounds, patted dry", default: patted dry}
    size: {turkey breast: 3, beef tenderloin: 0.75}
  hard:
    pick: {by: cuisine, chinese, vietnamese, caribbean: [sweet potato, carrot], spanish, greek, italian, mexican: [potato], default: [potato, carrot]}
    accept: [_hard_vegetable]
    reject: [_odd_vegetable]
    optional: 1
    count: 2
    room: 3
    star: true
    each: true
    amount: {potato, sweet potato: 680 g, default: 340 g}
    cut: cut into large chunks
    size: {carrot: 1.6, any root, any winter_squash, baby potato: 1.33, default: 1.15}
  veg:
    pick: {by: cuisine, spanish, mexican, cajun, caribbean: [red bell pepper], indian, moroccan, middle_eastern, chinese, vietnamese: [red onion], default: [red onion, fennel]}
    accept: [any onion, any stalk, brussels sprout, cauliflower, any mushroom, bell pepper, apple, pear, grape, any tomato]
    optional: 1
    room: 2
    amount: {fennel: 1, default: 300 g}
    cut: {pearl onion: "", shallot: halved, any onion, fennel, any orchard_fruit: cut into wedges, any mushroom: halved}
    size: {by: hard, none: large, default: {pearl onion: 1.2, any onion, any stalk: 1.55, default: large}}
  oil: {as: cuisine_oil, amount: 2 tbsp, optional: {by: hard, none: {by: veg, none: 0, default: 1}, default: 1}}
  veg_spice: {pick: {by: cuisine, indian: [cumin seed], moroccan, middle_eastern, mexican: [ground coriander], cajun: [paprika]}, room: 0, when: hard, optional: 1,
              amount: 2 tsp}
  rub:
    as: olive_oil
    pick: {by: cuisine, indian: [ghee], mexican, cajun, caribbean, chinese, vietnamese: [vegetable oil], plain, french, british, american: {by: protein, any whole_bird: [butter], default: [olive oil]}, default: [olive oil]}
    accept: [any oil, any butter]
    otherwise: [vegetable oil]
    prep: {any butter: softened}
  garlic: garlic
  ginger: cuisine_ginger
  sauce: {as: cuisine_sauce, optional: {by: cuisine, caribbean: 0, default: 1}}
  paste: {as: cuisine_paste, pick: {by: cuisine, mexican: [chipotle in adobo], moroccan: [harissa], caribbean: [jerk paste], chinese: [hoisin sauce]}, optional: 1}
  five_spice: {pick: [five-spice powder], room: 0, optional: {by: cuisine, chinese, vietnamese: 1}, amount: 1 1/2 tsp}
  spice: {as: cuisine_rub, amount: {garam masala, ras el hanout, baharat, smoked paprika, chili powder: 1 tbsp, default: 1.5-2 dose}}
  spice2: cuisine_spice2
  chile: {as: cuisine_chile, pick: {by: cuisine, indian: [kashmiri chile powder]}}
  herb: {as: cuisine_herb, amount: 1.2-1.5 dose, optional: 1}
  sweet: null
  zest: {as: seed_zest, pick: [lemon zest], optional: {by: cuisine, plain, greek, italian: 0.7}, amount: 1 tbsp}
  halves: {pick: [lemon], room: 0, optional: {by: zest, lemon zest: 1}, amount: 1, prep: halved}
  tomato: {accept: [any canned_tomato], reject: [tomato paste], optional: 0, amount: 411 g}
  wine: {as: cuisine_wine, optional: {by: cuisine, french, spanish, italian: 1}}
  stock: {as: cuisine_stock, amount: {by: tomato, none: {water: 1 1/4 cup, default: {by: cuisine, plain, american, british, cajun: 1 1/2 cup, default: 1 cup}}, default: 1/2 cup}}
  brew: {accept: [coffee, espresso], optional: 0, amount: {espresso: 3 tbsp, default: 1/2 cup}}
  flour: {pick: [flour], optional: {by: tomato, none: {by: cuisine, plain, american, british, cajun: 1}}, amount: {by: stock, water: 1 1/2 tbsp, default: 2 tbsp}}
  brine: {accept: [cornichon, caper, olive, green peppercorn, prune, dried fig, dried cherry], optional: 0, amount: {caper, green peppercorn: 1 tbsp, default: 1/4 cup}, cut: {caper, green peppercorn: "", default: chopped}}
  cheese: {accept: [any hard_cheese], optional: 0, when: hard, amount: 45 g}
  whole: {accept: [any infusion], optional: 0, room: 2, amount: 1-2 dose}
  glaze: {pick: [honey], accept: [maple syrup, brown sugar, rock sugar, marmalade, apricot jam, red currant jelly], optional: {by: brew, none: {by: cuisine, chinese, vietnamese: 1}, default: 1}, amount: 1 tbsp}
  acid: {as: cuisine_acid, amount: {any vinegar: 2 tsp, default: 1 tbsp}, optional: {by: halves, none: {by: wine, none: {by: flour, none: 1}}}}
  swirl: {pick: [butter], room: 0, exact: true, optional: {by: stock, water: 1, default: {by: cuisine, french: 1}}, amount: 1 tbsp,
          prep: {by: rub, butter: softened}}
  fresh: {as: cuisine_fresh, pick: {by: cuisine, indian, mexican, moroccan, vietnamese: [cilantro], caribbean, cajun, chinese: [scallion], default: [parsley]}, optional: 0.7}
  salt: {as: salt,
         amount: {by: spice, cajun seasoning, taco seasoning, jerk seasoning, old bay seasoning, adobo seasoning, sazon, steak seasoning: 3/4 tsp,
                  default: {by: sauce, soy sauce, fish sauce: {by: rub, any butter: 1 tsp, default: 1/2 tsp}, default: {by: paste, none: {by: protein, cornish hen: 1 tsp, any whole_bird: 1 1/2 tsp, default: 1 tsp}, default: 3/4 tsp}}}}
  veg_salt: {pick: [salt], room: 0, optional: 1, when: oil, amount: 1/2 tsp}
  side_sauce: {pick: {by: cuisine, greek: [tzatziki], middle_eastern: [tahini sauce], spanish: [romesco], indian: [green chutney], mexican: [salsa verde]}, exact: true, optional: 1,
               amount: {ssamjang: 2 tbsp, any mayonnaise, pesto: 1/3 cup, kimchi, sauerkraut, applesauce: 1 cup, default: 1/2 cup}}
steps:
  # Soy sauce won't mix with butter, so there it seasons the gravy.
  - {do: mix, in: small_bowl, work: 4,
     add: {by: rub, any butter: {by: sauce, any salty_sauce: [rub, garlic, ginger, chile, paste, spice, spice2, five_spice, herb, zest, salt, pepper],
                                 default: &rub [rub, garlic, ginger, chile, paste, spice, spice2, five_spice, herb, sauce, zest, salt, pepper]}, default: *rub},
     say: "Mix {add} in {vessel} and rub all over {protein:ref}.", then: "[Toss {hard,veg:ref} with {oil,veg_spice,veg_salt}.]"}
  - {do: roast, in: roasting_pan, from: small_bowl, later: [protein, hard, veg], oven: 425, minutes: 20,
     say: "Put {add} in {vessel}[, with {halves} cut side down in a corner,] and roast[ until {until}, {time}| for {time}].",
     next: "Add {add} to {vessel} and roast[ until {until}, {time:exact} more| for {time}]."}
  - {do: rest, minutes: 15, say: "Lift {protein:ref} onto {vessel:board} and let rest for {time:exact}.[ Toss {hard:ref} with {cheese} while piping hot.][ Keep {hard,veg:ref} warm in a serving dish.]"}
  - {do: reduce, in: roasting_pan, add: [wine, brew, stock, tomato, whole, glaze], finish: false, minutes: {by: whole, none: {by: tomato, none: 4-5, default: 10}, default: 8}, meanwhile: true, then: "[Discard {whole:ref}. ][Squeeze in the roasted {halves:bare}. ][{rub:=any butter:if}Season with {sauce:=any salty_sauce}. ][Stir in {brine,acid,swirl}.]",
     say: "[Spoon off all but a little of the fat, set {vessel} over medium heat and stir in {flour} for 1 minute. Whisk in|Spoon off the fat and set {vessel} over medium heat. Pour in] {add} and simmer, scraping up the browned bits, until [{flour,tomato:if}thickened|reduced by half], {time}."}
  - {do: serve, say: "Carve[, scatter with {fresh}] and serve with the [{tomato:if}sauce|{flour:if}gravy|pan juices]."}
