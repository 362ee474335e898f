family: pasta
aka: [pasta, spaghetti, pomodoro, pasta with tomato sauce, amatriciana, pasta alla norma]
means: {amatriciana: [pancetta, italian], pasta alla norma: [eggplant, italian]}
courses: [main]
cuisines: [italian, plain, greek]
title: "{pasta} [{anchovy:if}{brine:=olive:if}alla Puttanesca|{cream:if}in Creamy Tomato Sauce[ with {meat,seafood,ready,veg,bacon:plural}]|with {meat,seafood,ready:1:plural} and {veg,boiled:seed:1:plural}|with {meat,seafood,ready,veg,boiled,bacon:1:plural} and {tomato:plural}|{chile:if}Arrabbiata|al Pomodoro]"
sides: [side-salad, side-bread]
slots:
  seafood: med_seafood
  ready:
    accept: [tuna, sardine, canned salmon, canned mackerel, canned clam, cooked shrimp, crab, lobster, cooked chicken, cooked turkey, ham, chickpea, white bean, borlotti bean, canned lentil]
    optional: 0
    star: true
    amount: {any canned_fish: 2 can, any canned_bean: 1 can, ham: 170 g, default: 250 g}
  meat:
    pick: [italian sausage, chicken breast]
    accept: [_quick_meat, any mince, any sausage, tofu, tempeh]
    reject: [_not_bite_size, duck breast]
    exact: true
    optional: {by: seafood, none: {by: ready, none: {by: bacon, none: 0.15}}}
    star: true
    amount: {any sausage, any tofu: 340 g, default: 450 g}
    cut: {any joint: cut into thin strips}
    prep: {any sausage: casings removed}
    size: {any sausage: 0.55}
  bacon: {as: med_bacon, pick: [pancetta], exact: true, star: true, optional: {by: meat, none: {by: seafood, none: {by: ready, none: {by: brine, none: 0.15}}}}}
  veg:
    as: med_veg
    pick: [eggplant, zucchini, cremini mushroom, red bell pepper]
    accept: [any tender_veg, any mushroom, any stalk, leek, carrot, any winter_squash, savoy cabbage, cabbage]
    optional: {by: seafood, none: 0.2}
    cut: {carrot, celery: finely chopped, any winter_squash: cut into 1/2-inch dice}
    amount: {celery, carrot: 140 g, any mushroom, any stalk, leek: 250 g, bell pepper: 280 g, default: 400 g}
  boiled:
    accept: [any firm_veg, any small_veg, asparagus, sugar snap pea, snow pea, any hardy_leaf]
    reject: [_not_european_vegetable]
    optional: 0
    room: 2
    star: true
    amount: {any small_veg: 1 cup, any hardy_leaf: 200 g, default: 340 g}
    cut: {green bean: halved, broccoli, cauliflower: cut into small florets}
  pasta:
    pick: {by: seafood, none: {by: veg, none: [spaghetti, penne, rigatoni], default: [penne, rigatoni, fusilli]}, default: [spaghetti, linguine]}
    accept: [_pasta, any filled_pasta, orzo, egg noodle]
    star: true
    amount: {any filled_pasta: 560 g, default: 340 g}
  oil: {as: med_oil, amount: {by: meat, any mince, any sausage: 1 tbsp, default: {by: bacon, none: 3 tbsp, default: 1 tbsp}}}
  onion: {as: med_onion, optional: 0.6}
  garlic: med_garlic
  chile: {as: med_chile, optional: 0.5, amount: {red pepper flake: {by: meat, none: {by: veg, none: 1 tsp, default: 1/2 tsp}, default: 1/2 tsp}, default: 1 dose}}
  brine: {as: med_brine, pick: [kalamata olive, caper], count: 1-2, optional: {by: cuisine, greek: 1, default: {by: ready, any canned_fish: 1, default: 0.15}}}
  anchovy: {pick: [anchovy], accept: [anchovy paste, nduja], exact: true, optional: {by: brine, olive, caper: {by: meat, none: {by: bacon, none: 0.7}}}, amount: 1 dose}
  paste: {as: med_paste, pick: [tomato paste], optional: {by: meat, any mince: 1}}
  herb: {as: med_herb, optional: {by: cuisine, greek: 1, default: {by: meat, any mince: 1, default: 0.4}}}
  spice: med_spice
  wine: {as: med_wine, accept: [red wine, vermouth, vodka], optional: {by: seafood, none: 0, default: 1}, amount: {vodka: 1/4 cup, default: 1/2 cup}}
  tomato:
    as: med_tomato
    pick: [whole peeled tomato, crushed tomato]
    star: true
    amount: {cherry tomato: 680 g, any tomato: 800 g, marinara sauce: 3 cup, default: 794 g}
  sugar: {accept: [sugar, brown sugar, balsamic vinegar, red wine vinegar], optional: 0, amount: {any sugar: 1 tsp, default: 2 tsp}, quiet: true}
  greens: {as: med_greens, accept: [spinach, arugula]}
  cream: {accept: [cream, mascarpone, cream cheese, creme fraiche], optional: 0, amount: {cream: 1/2 cup, default: 115 g}}
  butter: {accept: [butter], optional: 0, amount: 2 tbsp}
  zest: {as: seed_zest, accept: [lemon zest]}
  cheese:
    as: grating_cheese
    pick: {by: cuisine, greek: [feta], default: {by: bacon, none: [parmesan], default: [pecorino]}}
    optional: {by: seafood, none: {by: ready, any canned_fish, any cooked_shellfish: 0, default: 1}}
    accept: [any hard_cheese, ricotta salata]
    amount: {feta: 100 g, nutritional yeast: 3 tbsp, default: 50 g}
  soft_cheese: {accept: [mozzarella, fresh mozzarella, burrata, ricotta, goat cheese, feta], optional: 0, amount: 140 g}
  nuts: med_nuts
  fresh: {as: med_fresh, pick: {by: cuisine, greek: [parsley], default: {by: seafood, none: [basil], default: [parsley]}}}
  salt: {as: salt, amount: {by: meat, any sausage: 1/4 tsp, none: {by: bacon, none: {by: brine, none: 1/2 tsp, default: 1/4 tsp}, default: 1/4 tsp}, default: 1 tsp}}
steps:
  - {do: layer_meat, add: meat, when: "meat = any mince, any sausage", to: null, before: "[Season {add:!any sausage, mexican chorizo:ref} with {salt}.]"}
  - {do: layer_meat, add: meat, when: "not meat = any mince, any sausage"}
  - {do: layer_sweat, add: [bacon, onion], minutes: 6}
  - {do: layer, later: veg, join: {by: onion, none: false, default: true}}
  - {do: layer_bloom, add: [garlic, chile, anchovy, paste, herb, spice], before: "[{bacon,onion,veg:if}|{meat:if}Turn the heat to medium.]"}
  - {do: layer_wine, add: wine, say: "Pour in {add}[{meat,bacon:if}, scrape up the browned bits] and let it bubble until {until}, {time}."}
  - {do: layer_simmer, add: [tomato, sugar, brine, salt, pepper], minutes: 15-20, finish: false, how: uncovered, until: thick and glossy}
  - {do: boil_pasta, later: [pasta, boiled], until: "[{boiled:if}{pasta:ref} {pasta:is} ][{pasta:=any filled_pasta:if}just tender|al dente]",
     then: "[{seafood,ready,greens:if}|Save a mugful of the cooking water, then drain.]"}
  - {do: layer_last, add: [seafood, ready, greens], join: false, meanwhile: true,
     say: "When it is nearly done, add {add} to the sauce[{seafood:=any bivalve, any white_fish, any oily_fish:if}, cover] and cook until {until}, {time}."}
  - {do: toss, in: main_pan, add: {by: meat, any mince, any sausage: [pasta, boiled, cream, butter, zest], default: [pasta, boiled, meat, cream, butter, zest]}, work: 2,
     before: "[{seafood,ready,greens:if}Drain {pasta:ref}, saving a mugful of the water.]",
     say: "Add {add} to {vessel} and toss over the heat for 1 minute, adding splashes of the cooking water until the sauce clings."}
  - {do: serve, add: [soft_cheese, cheese, nuts, fresh], join: true}
