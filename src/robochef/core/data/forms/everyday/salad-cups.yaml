family: salad
aka: [lettuce wraps, lettuce boats, endive boats, endive cups]
courses: [appetizer, snack]
cuisines: [plain, american, french, greek, moroccan, middle_eastern, mexican, cajun, caribbean, indian, japanese, korean, vietnamese]
title: "[{cuisine}-Style ][{ready,protein:1}][ and {fruit,veg:1}] [{cups:=endive}|Lettuce] Cups"
makes: "{12} cups"
salt: 0.65
slots:
  ready:
    accept: [any cooked_meat, ham, any cooked_shellfish, tuna, canned salmon, cooked salmon, smoked salmon, smoked trout, smoked mackerel, any canned_bean]
    reject: [snail, duck confit]
    optional: 0
    star: true
    amount: {any canned_bean: 1 can, any canned_fish: 2 can, any smoked_fish, ham: 170 g, default: 280 g}
    cut: {any canned_bean: "", any canned_fish, any smoked_fish, crab: flaked, default: chopped}
  protein:
    pick: {by: cuisine, greek, moroccan, middle_eastern: [ground lamb], korean: [ground beef], vietnamese: [ground pork], japanese: [salmon], cajun, caribbean, french: [shrimp], default: [chicken thigh, shrimp]}
    accept: [_quick_meat, any mince, _fish_fillet, shrimp, scallop, squid, tofu, tempeh, paneer]
    reject: [_not_bite_size, silken tofu, plant-based mince, _imitation]
    otherwise: [tofu]
    when: not ready
    star: true
    amount: 340 g
    cut: {any mince: "", any white_fish, any oily_fish: cut into 3/4-inch pieces, default: cut into 1/2-inch pieces}
    size: {any mince: 1, default: 0.7}
  cups: {pick: [butter lettuce, little gem lettuce], accept: [lettuce, romaine, endive, radicchio], star: true, quiet: true, amount: {little gem lettuce, endive: 2, default: 1}, prep: leaves separated}
  fruit: {pick: {by: cuisine, caribbean, indian: [mango], middle_eastern: [pomegranate], moroccan: [orange]}, optional: 1, star: true, amount: {pomegranate, any dried_fruit: 1/4 cup, default: 150 g},
          accept: [mango, pineapple, papaya, peach, apple, pear, grape, any sweet_citrus, pomegranate, dried cranberry, raisin], cut: {pomegranate, any dried_fruit: "", grape: quartered, default: finely diced}}
  veg:
    pick: {by: cuisine, mexican, plain, american: [avocado, tomato], cajun, caribbean: [red bell pepper, celery], japanese, french: [cucumber, avocado], korean, vietnamese: [cucumber, carrot], default: [cucumber, tomato]}
    accept: [_raw_vegetable, water chestnut, red cabbage, cooked beet, kimchi, olive, roasted red pepper]
    reject: [soybean sprout, green papaya]
    optional: 1
    count: 2
    room: 3
    star: true
    each: true
    amount: {avocado: 1, any pickle: 1/3 cup, carrot, celery, radish: 70 g, default: 130 g}
    cut: {carrot: grated, any salad_veg, any tomato, avocado, any stalk, bell pepper: finely diced, bean sprout, alfalfa sprout: "", default: chopped}
  onion: {pick: [red onion], accept: [onion, shallot], optional: {by: cuisine, japanese, korean: 0, default: 1}, amount: 55 g, cut: minced, quiet: true}
  oil: {as: cuisine_oil, amount: 1 tbsp}
  garlic: {as: garlic, amount: {by: ready, none: 2, default: 1}, quiet: true}
  ginger: {as: cuisine_ginger, pick: {by: cuisine, indian, japanese, korean: [ginger], vietnamese: [lemongrass]}, amount: {lemongrass: 1, default: 2 tsp}}
  spice:
    as: cuisine_rub
    pick: {by: cuisine, plain, american: [smoked paprika], greek: [dried oregano], moroccan: [ras el hanout], middle_eastern: [baharat], mexican: [chili powder], cajun: [cajun seasoning],
           caribbean: [jerk seasoning], indian: [garam masala]}
    amount: {by: ready, none: 0.7 dose, default: 0.3 dose}
  sauce: {as: cuisine_sauce, pick: {by: cuisine, japanese: [teriyaki sauce], korean: [soy sauce, gochujang], vietnamese: [fish sauce], french: [dijon mustard]}, accept: [any salty_sauce, any mustard, any thick_sauce, gochujang, miso],
          amount: {teriyaki sauce: 3 tbsp, default: 1 tbsp}}
  sweet: {as: cuisine_sweet, pick: {by: cuisine, korean, vietnamese: [sugar]}, amount: 2 tsp}
  chile: {as: cuisine_chile, pick: {by: cuisine, mexican: [jalapeno], indian: [green chile], vietnamese: [thai chile]}, accept: [any fresh_chile, any hot_sauce], amount: 0.7 dose}
  acid: {as: cuisine_acid, amount: {any vinegar: 1 tbsp, default: 2 tbsp}}
  fresh: cuisine_fresh
  dollop: {pick: {by: cuisine, greek: [tzatziki], indian, moroccan: [yogurt], middle_eastern: [tahini sauce], cajun: [remoulade], japanese: [japanese mayonnaise], french: [creme fraiche], mexican: [crema],
                  plain, american: [sour cream]}, accept: [_dollop, any mayonnaise, ranch dressing, blue cheese dressing, peanut sauce, salsa, guacamole, hummus], reject: [flavored yogurt, clotted cream],
           optional: 1, quiet: true, amount: {any mayonnaise: 2 tbsp, default: 1/4 cup}}
  top: {as: cuisine_crunch, accept: [any nut, sesame seed, pumpkin seed, any crumbly_cheese, cooked bacon], room: 2, each: true, prep: {almond, walnut, pecan, cashew, peanut, pistachio, hazelnut: chopped}}
  salad_salt: {pick: [salt], when: [not ready, veg], optional: 1, room: 0, amount: 1/8 tsp}
  salt: {as: salt, amount: {by: sauce, any salty_sauce, any thick_sauce: 1/8 tsp, default: {by: spice, cajun seasoning, jerk seasoning, taco seasoning: 1/8 tsp, default: {by: protein, any shellfish: 1/4 tsp, none: 1/4 tsp, default: 1/2 tsp}}}}
  pepper: {as: pepper, amount: 1/4 tsp}
steps:
  - {do: toss, in: medium_bowl, when: not ready, say: "[Toss {fruit,veg,onion,chile,fresh}[ with {acid,salad_salt}] in {vessel}.]"}
  - {do: fry, in: nonstick, fat: oil, add: protein, level: medium-high, before: "Toss {protein:ref} with {spice,salt,pepper}.",
     how: {any mince: "breaking {add:it} up", any white_fish, any oily_fish, any tofu, paneer: turning gently, default: stirring now and then},
     until: {any mince: browned and cooked through, any steak: browned but still juicy, any tofu, paneer: golden, default: "{done}"}}
  - {do: bloom, add: [garlic, ginger, sauce, sweet], when: not ready, join: true, say: "Add {add} and toss for {time:exact}."}
  - {do: whisk, in: bowl, add: [oil, acid, garlic, ginger, spice, sauce, sweet, salt, pepper], when: ready, then: "[Add {ready:=any canned_bean} and crush about half with a fork. Fold in {fruit,veg,onion,chile,fresh}|Fold in {ready,fruit,veg,onion,chile,fresh}]."}
  - {do: serve, in: platter, work: 4, say: "Lay {cups} on {vessel} and fill with [{protein}[, then the chopped salad{fruit,veg:if}]|the salad].[ Top with {dollop,top}.] Serve at once, to eat with your hands."}
