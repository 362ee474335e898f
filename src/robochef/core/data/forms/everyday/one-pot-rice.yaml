family: pilaf
aka: [pilaf, chicken and rice, rice pilaf, savory rice]
courses: [main, side]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, chinese, japanese, korean,
           thai, vietnamese]
title: "[{cuisine}-Style |{spice:seed:!cayenne, red chile powder, red pepper flake, onion powder:1} |{protein,seafood:if}One-Pot ][{grain} with {protein:=any cured, ham, chinese sausage}[ and {veg:1:plural}]|{protein,seafood:1} and {grain}|{beans,seafood:1} and {grain}[{sauce:=soy sauce, fish sauce:if}| Pilaf]|{veg:1} {grain}[{sauce:=soy sauce, fish sauce:if}| Pilaf]|{grain}[{sauce:=soy sauce, fish sauce:if}| Pilaf][ with {crunch,fresh:plural}]]"
sides: [side-salad, side-sauce]
slots:
  grain:
    pick: {by: cuisine, indian, middle_eastern, moroccan: [basmati rice], japanese, korean: [short-grain rice], chinese, thai, vietnamese: [jasmine rice], default: [rice]}
    accept: [any rice, quinoa, bulgur, orzo, pearl couscous, freekeh, millet]
    reject: [arborio rice, sticky rice, instant rice, black rice, red rice]
    star: true
    amount: {by: course, side: 1 cup, default: 1 1/2 cup}
  seafood: {accept: [shrimp, scallop, any white_fish, salmon, any bivalve], optional: 0, room: 2, star: true, amount: {any bivalve: 900 g, default: 400 g}, size: {any bivalve: 1.3, default: 0.85}}
  protein:
    pick: {by: cuisine, cajun: [andouille], chinese: [chicken thigh, chinese sausage], spanish: [chicken thigh, chorizo], default: [chicken thigh, bone-in chicken thigh]}
    accept: [any poultry_cut, bone-in chicken thigh, chicken drumstick, any chop, any mince, any sausage, any smoked_sausage, any cured, ham]
    reject: [gammon steak, duck breast, beef patty, lamb chop]
    optional: {by: course, main: {by: seafood, none: 1}}
    exact: true
    star: true
    amount: {any poultry_bone_in: 900 g, any cured, chorizo, chinese sausage, ham: 170 g, any smoked_sausage: 340 g, any poultry_cut: {by: seafood, none: 570 g, default: 340 g}, default: 450 g}
    cut: {any poultry_cut, any chop: cut into large chunks}
    prep: {any sausage: casings removed}
    size: {any poultry_bone_in: 0.68, chicken thigh: 1.7, any poultry_cut: 1.4, any chop: 1.6}
  beans:
    pick: {by: cuisine, mexican: [black bean], caribbean, cajun: [kidney bean], chinese, japanese, korean, thai, vietnamese: [edamame], default: [chickpea]}
    accept: [any canned_bean]
    optional: {by: course, main: {by: protein, none: {by: seafood, none: 1}}}
    amount: {edamame: 1 1/2 cup, default: 1 can}
  oil: {as: cuisine_oil, accept: [_cooking_fat], amount: {by: protein, any cured, chorizo, chinese sausage: 1 tsp, any sausage, any smoked_sausage: 1 tbsp, default: 2 tbsp}}
  onion: {as: onion, pick: {by: cuisine, british: [leek], french: [shallot], default: [onion]}}
  veg:
    pick:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese: [shiitake, carrot]
      plain, french, british, italian: [mushroom, carrot]
      indian, middle_eastern, moroccan: [carrot]
      cajun: [green bell pepper]
      default: [red bell pepper]
    accept: [any mushroom, bell pepper, poblano, any stalk, carrot, parsnip, any winter_squash, sweet potato, any cabbage, eggplant, okra,
             any tomato]
    reject: [_odd_vegetable]
    optional: 1
    room: 3
    star: true
    amount: {carrot, celery: 150 g, default: 225-280 g}
    cut: {bell pepper, any root, any winter_squash, sweet potato: diced}
  stalk: {pick: [celery], room: 0, optional: {by: cuisine, cajun: 1}, amount: 2, cut: diced}
  green:
    pick: [pea]
    accept: [any small_veg, any cooking_leaf, kale, broccoli, cauliflower, asparagus, green bean, zucchini, sugar snap pea]
    optional: {by: cuisine, plain, american, british, french, spanish, indian: 0.8}
    room: 2
    amount: 150 g
    cut: {broccoli, cauliflower: cut into small florets}
  garlic: garlic
  ginger: cuisine_ginger
  sauce:
    as: cuisine_sauce
    pick: {by: cuisine, chinese, japanese, korean: [soy sauce], thai, vietnamese: [fish sauce], cajun: [hot sauce], caribbean: [scotch bonnet sauce],
           british: [worcestershire sauce], french: [dijon mustard]}
    amount: {soy sauce, fish sauce: {by: protein, any sausage, any smoked_sausage, any cured: 1 tbsp, default: 2 tbsp}, default: 0.8 dose}
  paste:
    as: cuisine_paste
    pick: {by: cuisine, korean: [gochujang], thai: [red curry paste], moroccan: [harissa], mexican, spanish, cajun, italian, greek: [tomato paste]}
    optional: 1
    amount: {tomato paste: 2 tbsp, default: 0.8 dose}
    quiet: true
  spice: {as: cuisine_spice, count: 3}
  spice2: simmered_spice2
  chile: second_chile
  herb: {as: cuisine_herb, optional: {by: sauce, any salty_sauce: 0, default: 1}}
  sweet: {as: cuisine_sweet, optional: {by: cuisine, japanese: 1}}
  coconut: {pick: [coconut milk], optional: {by: cuisine, thai, caribbean: 1}, amount: {by: course, side: 1/2 cup, default: 3/4 cup}}
  stock:
    as: cuisine_stock
    amount:
      by: coconut
      none: {by: grain, brown rice, freekeh, millet: 2.6 x grain, orzo, pearl couscous: 2.7 x grain, quinoa, bulgur: 2.3 x grain, jasmine rice, short-grain rice: 1.7 x grain, default: 2 x grain}
      default: {by: grain, brown rice, freekeh, millet, orzo, pearl couscous: 2.1 x grain, default: 1.5 x grain}
  raisins: {as: seed_dried_fruit, pick: [golden raisin, dried apricot], optional: {by: cuisine, moroccan, middle_eastern: 0.8}}
  butter: {pick: [butter], room: 0, exact: true, optional: {by: cuisine, plain, american, british, french, italian, middle_eastern: 1}, amount: 2 tbsp}
  acid: {as: cuisine_acid, optional: {by: cuisine, chinese, japanese, korean: 0, default: 1}, amount: {any vinegar: 2 tsp, default: 2 tbsp}}
  zest: {as: seed_zest, pick: {by: acid, lemon juice: [lemon zest]}, optional: {by: cuisine, plain, greek, italian: 1}, amount: {orange zest: 1 tbsp, default: 2 tsp}}
  fresh: cuisine_fresh
  brine: cuisine_brine
  cheese: cuisine_cheese
  crunch: cuisine_crunch
  drizzle: cuisine_drizzle
  salt: {as: salt,
         amount: {by: spice, cajun seasoning, taco seasoning, jerk seasoning, old bay seasoning, adobo seasoning, sazon, steak seasoning: 1/2 tsp,
                  default: {by: sauce, soy sauce, fish sauce: 1/4 tsp, default: {by: protein, any poultry_cut, any poultry_bone_in, any chop, any mince: 1 tsp, any smoked_sausage, any cured: 1/4 tsp, none: {by: course, side: 1/2 tsp, default: 3/4 tsp}, default: 1/2 tsp}}}}
steps:
  - {do: brown, in: dutch_oven, fat: oil, add: protein, minutes: {any poultry_bone_in: 10-12, any poultry_cut, any chop: 4-5, chicken thigh: 6-8, default: 6-8},
     to: {any poultry_bone_in, any poultry_cut, any chop: plate},
     before: "[Season {protein:=any poultry_cut, any poultry_bone_in, any chop:ref} with {salt}.]",
     how: {any mince, any sausage: "breaking {add:it} up", default: turning now and then}}
  - {do: sweat, in: dutch_oven, add: [onion, stalk, veg], minutes: {by: veg, any mushroom: 8, default: 5}, when: protein, start: "Turn the heat to medium. "}
  - {do: sweat, in: dutch_oven, fat: oil, add: [onion, stalk, veg], when: not protein}
  - {do: bloom, in: dutch_oven, fat: oil, start: "[{hot:if}|Heat {fat} in {vessel} over medium heat. ]",
     add: [garlic, ginger, chile, paste, spice, spice2, herb, grain], minutes: {by: garlic, none: 4-5, default: 1-2},
     until: "{grain:ref} {grain:is} [{garlic:if}glossy|golden and toasty]", join: true}
  - {do: simmer, add: [stock, coconut, sauce, sweet, beans, raisins, salt, pepper], minutes: 10, in: dutch_oven,
     later: {by: protein, any poultry_bone_in, any poultry_cut, any chop: [protein, green, seafood], default: [green, seafood]},
     until: "the liquid is absorbed and [{protein:=any poultry_bone_in, any poultry_cut:ref} {protein:is} cooked through (165°F)|{seafood:=any bivalve:if}the shells have opened|{seafood:ref} {seafood:is} opaque|{grain:ref} is tender]",
     say: "Add {add:!any poultry_bone_in, any poultry_cut, any chop} and bring to a boil. [Set {add:=any poultry_bone_in, any poultry_cut, any chop} on top with any juices. ]Cover, turn the heat to low and cook[ until {until}, {time}| for {time}].",
     next: "[{add:=any small_veg:if}Scatter|Lay] {add} on top, cover again and cook[ until {until}, {time:exact} more| for {time}]."}
  - {do: rest, verb: stand, what: it, why: off the heat with the lid on,
     then: "[Discard any {seafood:=any bivalve:bare} that stay shut. ][Lift off {protein,seafood:=any poultry_bone_in, any white_fish, any oily_fish:ref}, fluff {grain:ref}[ with {butter,brine,acid,zest,drizzle}] and return {protein,seafood:=any poultry_bone_in, any white_fish, any oily_fish:ref} to {vessel}.|{grain:=orzo, pearl couscous:if}Stir well[, adding {butter,brine,acid,zest,drizzle}].|Fluff with a fork[, folding in {butter,brine,acid,zest,drizzle}].]"}
  - {do: serve, add: [cheese, crunch, fresh], join: true}
