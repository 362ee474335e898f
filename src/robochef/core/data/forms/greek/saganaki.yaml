family: skillet
aka: [shrimp saganaki, plaki, greek beans, greek fish, gigantes]
means: {gigantes: [butter bean]}
courses: [main]
cuisines: [greek]
title: "{protein:plural} Baked with [{veg:1:plural}, ]{tomato:plural}[ and {cheese}]"
sides: [rice, side-pasta, side-salad]
slots:
  protein:
    pick: [shrimp, butter bean, cod, chicken thigh]
    accept: [_quick_seafood, any poultry_cut, any sausage, white bean, chickpea]
    reject: [_not_bite_size, duck breast, squid, tuna steak]
    exact: true
    star: true
    amount: {any canned_bean: 2 can, default: 600 g}
    cut: {any white_fish, any oily_fish: cut into portions, any poultry_cut: cut into large chunks}
  oil: {as: med_oil, amount: 1/4 cup}
  onion: med_onion
  veg: {as: med_veg, pick: [red bell pepper, fennel], accept: [any tender_veg, any mushroom, any stalk, leek, carrot, green bean],
        reject: [_not_european_vegetable, asparagus, snow pea, sugar snap pea], optional: 0.4, room: 2, amount: {celery, carrot: 140 g, default: 280 g}}
  garlic: med_garlic
  chile: {as: med_chile, optional: 0.6}
  paste: {as: med_paste, pick: [tomato paste], optional: {by: protein, any canned_bean: 1}}
  herb: {as: med_herb, amount: 1.3 dose, quiet: true}
  spice: {as: med_spice, accept: [paprika, smoked paprika, cinnamon, cumin, fennel seed]}
  wine: {as: med_wine, accept: [vermouth, anise liqueur], otherwise: [water], amount: {anise liqueur: 3 tbsp, default: 1/2 cup}}
  tomato: {as: med_tomato, pick: [whole peeled tomato], amount: {marinara sauce: 2 1/2 cup, default: 794 g}}
  sweet: {accept: [honey, sugar], optional: 0, amount: 1 tsp}
  greens: med_greens
  olives: {as: med_brine, pick: [kalamata olive], optional: 0.8}
  cheese: {pick: [feta], accept: [goat cheese], exact: true, optional: 1, star: true, amount: 140 g}
  lemon: {as: med_lemon, optional: 0, amount: 1 tbsp}
  fresh: {as: med_fresh, pick: [dill, parsley]}
  bread: {as: crusty_bread, accept: [bread, pita], amount: {pita: 4, default: 180 g}, optional: {by: course, main: {by: grain, none: {by: side_pasta, none: 1}}}}
  crumbs: {pick: [panko], accept: [any crumb], exact: true, optional: {by: cheese, none: 1}, amount: 1/2 cup, quiet: true}
  crumb_oil: {as: olive_oil, room: 0, when: crumbs, amount: 1 tbsp}
steps:
  - {do: layer_brown, add: protein, when: "protein = any poultry_cut, any sausage", minutes: 5, how: turning once,
     before: "[Season {add:!any sausage:ref} with {salt}.]"}
  - {do: layer_sweat, add: [onion, veg], minutes: 8-10}
  - {do: layer_bloom, add: [garlic, chile, paste, herb, spice]}
  - {do: layer_wine, add: wine, when: not wine = water}
  - {do: layer_simmer, add: {by: wine, water: [tomato, wine, sweet, salt, pepper], default: [tomato, sweet, salt, pepper]}, minutes: 12-15, finish: false,
     until: thick}
  - {do: layer_last, add: greens, finish: false, minutes: {any hardy_leaf: 7, default: 2}, until: wilted}
  - {do: bake, in: main_pan, add: protein, oven: 425, minutes: {any canned_bean: 20, any shellfish: 8-10, any sausage: 18-20, default: 12-15},
     before: "Nestle {add} into the sauce[ and scatter with {olives,cheese}].[ Toss {crumbs} with {crumb_oil} and sprinkle over the top.]", until: "bubbling[{protein:!any canned_bean:if} and {done}]"}
  - {do: serve, add: [fresh], before: "[Sprinkle with {lemon}.]", with: bread, join: true}
vessels: {main_pan: [a large ovenproof skillet, the skillet]}
