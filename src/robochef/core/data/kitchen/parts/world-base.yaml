# The start of a crossover dish in any cuisine: its foods browned, then that cuisine's own fried base.
# `tomato` and `cream` say what kind of sauce follows: red, creamy, both, or with neither a broth or a gravy.
vessels: {main_pan: [a wide heavy pot, the pot]}
slots:
  oil:
    pick: {by: cuisine, italian, greek, spanish, moroccan, middle_eastern: [olive oil], plain, american, british, french, cajun: [butter], indian: [ghee], default: [vegetable oil]}
    otherwise: [vegetable oil, olive oil]
    amount: 2 tbsp
  slow: {accept: [_slow_meat], reject: [_not_bite_size], optional: 0, star: true, amount: 700 g}
  mince: {accept: [any mince, any sausage], reject: [beef patty], optional: 0, room: 3, star: true, amount: 450 g, prep: {any sausage: casings removed}, size: {any sausage: 0.55}}
  seafood: {accept: [_quick_seafood, any bivalve, smoked haddock], reject: [_odd_seafood, lobster tail], optional: 0, room: 5, star: true, amount: 450 g}
  ready: {accept: [any cooked_meat, any canned_fish, any smoked_fish, any cooked_shellfish, hard-boiled egg], reject: [salt cod], optional: 0, room: 2, amount: 300 g,
          cut: {hard-boiled egg: halved}}
  lentil: {accept: [any lentil], optional: 0, room: 2, amount: 200 g}
  beans: {accept: [any canned_bean], optional: 0, room: 3, amount: 1 can, size: 0.25}
  meat:
    pick: [chicken thigh]
    accept: [_quick_meat, pork loin, any tofu, any frying_cheese]
    reject: [_not_bite_size]
    exact: true
    optional: {by: slow, none: {by: mince, none: {by: seafood, none: {by: ready, none: {by: lentil, none: {by: beans, none: 1}}}}}}
    room: 2
    star: true
    amount: 450 g
    cut: {any poultry_cut, any chop, pork loin: cut into 1-inch pieces, any steak: cut into thin strips}
  cured: {accept: [_cured_meat], optional: 0, room: 2, amount: {any smoked_sausage: 225 g, default: 100 g}, cut: {any smoked_sausage: sliced, default: chopped}}
  soft:
    pick: [mushroom]
    accept: [any mushroom, bell pepper, poblano, anaheim pepper, eggplant, okra, any stalk, leek, any cabbage, any tomato, any orchard_fruit, onion]
    optional: 0.7
    room: 5
    amount: 250 g
    cut: {bell pepper, poblano, celery: diced, any onion: thinly sliced, cherry tomato: halved}
  veg:
    pick: [zucchini, pea]
    accept: [_cooked_vegetable, any hardy_leaf, radish]
    reject: [any mushroom, any stalk, artichoke, corn on the cob, spaghetti squash, banana flower]
    optional: {by: meat, none: 1, default: 0.6}
    room: 6
    amount: 300 g
    cut: {green bean, asparagus: cut into 1-inch pieces, carrot: diced}
  greens: {accept: [any cooking_leaf, arugula, watercress, bean sprout], optional: 0, room: 2, amount: 140 g}
  jarred: {accept: [any jarred_veg, any dried_fruit, any tropical_fruit, any stone_fruit, any sweet_citrus, grape, sun-dried tomato], optional: 0, room: 3, amount: {any dried_fruit, sun-dried tomato: 50 g, default: 150 g}}
  tomato: {pick: [crushed tomato], accept: [any canned_tomato], optional: 0, amount: 400 g, quiet: true}
  cream:
    pick: {by: cuisine, thai, vietnamese, caribbean: [coconut milk], chinese: [evaporated milk], default: [cream]}
    optional: 0
    amount: {coconut milk: 1 can, evaporated milk: 1 cup, default: 3/4 cup}
    quiet: true
  onion: {as: onion, pick: {by: cuisine, thai, vietnamese, french: [shallot], default: [onion]}, reject: [leek]}
  trinity: {pick: [celery, green bell pepper], optional: {by: cuisine, cajun: 1}, count: 2, room: 0, each: true, amount: {celery: 2, default: 1}, cut: diced}
  garlic: {as: garlic, optional: {by: cuisine, british, japanese: 0, default: 1}, amount: {garlic: 3, default: 1 dose}}
  ginger:
    pick: {by: cuisine, indian, chinese, japanese, caribbean, moroccan: [ginger], thai, vietnamese: [lemongrass]}
    optional: 1
    amount: {ginger: 1 tbsp, lemongrass: 2}
    quiet: true
  chile:
    pick: {by: cuisine, indian: [green chile], mexican: {by: tomato, none: [jalapeno]}, vietnamese: [red chile], caribbean: [scotch bonnet], korean: [gochugaru], italian: {by: cream, none: [red pepper flake]}}
    optional: 1
    amount: {scotch bonnet: 1/2, gochugaru: 2 tsp, red pepper flake: 1/4 tsp, default: 1}
    quiet: true
  paste:
    pick:
      by: cuisine
      thai: {by: tomato, none: {by: cream, none: [red curry paste], default: [green curry paste]}, default: [red curry paste]}
      korean: [gochujang]
      chinese: {by: tomato, none: [], default: [doubanjiang]}
      moroccan: {by: cream, none: [harissa]}
      mexican: [chipotle in adobo]
      indian: {by: tomato, none: {by: cream, none: [], default: [tomato paste]}}
    optional: 1
    amount: {curry paste, gochujang, tomato paste: 2 tbsp, chipotle in adobo: 1, default: 1 tbsp}
    quiet: true
  spice:
    pick:
      by: cuisine
      indian: [garam masala, cumin, turmeric]
      mexican: [cumin, ancho chile powder]
      moroccan: [ras el hanout, cumin]
      middle_eastern: [baharat, cumin]
      spanish: [smoked paprika]
      cajun: [cajun seasoning]
      caribbean: {by: cream, none: [allspice], default: [allspice, jamaican curry powder]}
      american: {by: tomato, none: [smoked paprika], default: [chili powder, smoked paprika]}
      greek: {by: tomato, none: [], default: [cinnamon]}
      vietnamese: {by: cream, none: {by: tomato, none: [], default: [five-spice powder]}, default: [curry powder]}
      french, italian: {by: cream, none: [], default: [nutmeg]}
    accept: [_savory_spice]
    reject: [_odd_spice]
    optional: 1
    count: 3
    each: true
    amount: {cajun seasoning: 1 tbsp, garam masala, ras el hanout, baharat, chili powder, curry powder, jamaican curry powder, ancho chile powder: 2 tsp,
             smoked paprika: {by: cuisine, spanish: 2 tsp, default: 1 tsp}, cumin: 1 tsp, turmeric, allspice, five-spice powder, cinnamon: 1/2 tsp, nutmeg: 1/8 tsp, default: 1 dose}
    quiet: true
  # Where curry is home cooking, a curry stays one.
  curry: {pick: {by: cuisine, british, japanese: [curry powder]}, optional: 0, room: 0, amount: 1 1/2 tbsp}
  herb:
    pick: {by: cuisine, italian, greek, mexican: [dried oregano], plain, french, british, caribbean: [thyme], american: {by: tomato, none: [thyme]}, cajun: [dried thyme]}
    accept: [_cooking_herb]
    optional: 1
    amount: {thyme: 2 tsp, dried oregano: {by: cuisine, greek: 2 tsp, default: 1 tsp}, dried thyme: 1/2 tsp, default: 1 dose}
    quiet: true
  sauce:
    pick:
      by: cuisine
      chinese: [soy sauce, oyster sauce]
      japanese: {by: tomato, none: [soy sauce, mirin], default: [soy sauce, mirin, tonkatsu sauce]}
      korean: [soy sauce]
      thai, vietnamese: [fish sauce]
      british, american, cajun: [worcestershire sauce]
      middle_eastern: {by: cream, none: [pomegranate molasses]}
    optional: 1
    count: 3
    each: true
    amount: {mirin: 2 tbsp, fish sauce: {by: cuisine, thai: 1 tbsp, default: 1 1/2 tbsp}, default: 1 tbsp}
    quiet: true
  sweet:
    pick: {by: cuisine, thai: [palm sugar], vietnamese, korean, chinese: [sugar], caribbean, american: {by: tomato, none: [], default: [brown sugar]}}
    optional: 1
    amount: 2 tsp
    quiet: true
steps:
  - {do: layer_brown, add: slow, before: "Season {add:ref} with {salt}."}
  - {do: layer_meat, add: meat, until: {any tofu, any frying_cheese: golden, any cured: crisp, any steak: browned but still juicy,
                                      any poultry_cut: golden and cooked through (165°F), default: golden and just cooked through (145°F)},
     before: "[Season {add:!any cured:ref} with {salt}.]"}
  - {do: layer_meat, add: cured, when: cured = any cured, to: null, before: null, finish: false, minutes: 5-6, until: crisp, then: "Spoon off all but a thin film of the fat."}
  - {do: layer_meat, add: mince, to: null, before: null, minutes: 7-8}
  - {do: layer_sweat, add: {by: cured, any cured: [onion, trinity], default: [cured, onion, trinity]}, until: soft and golden}
  - {do: layer, add: soft, join: true, minutes: {by: soft, onion: 35, default: 5}, until: {by: soft, onion: deep golden, default: {any mushroom: browned, default: softened}}}
  - {do: layer_bloom, add: [garlic, ginger, chile, paste, spice, curry, herb]}
