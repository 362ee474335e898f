family: skillet
aka: [pil pil, moroccan shrimp, mcharmel]
courses: [appetizer, main]
cuisines: [moroccan]
title: "{spices:if}[{protein:=beef:if}Beef|{protein:plural}] in Chermoula Sauce[ with {veg:plural}]"
salt: 0.6
slots:
  protein:
    pick: [shrimp, chicken thigh, mussel]
    otherwise: [chickpea]
    accept: [_quick_meat, _quick_seafood, any bivalve, any sausage, any smoked_sausage, tofu, any canned_bean, any cooked_meat, beef chuck, lamb shoulder, chicken wing]
    reject: [_not_bite_size, _imitation]
    star: true
    amount: {any bivalve, chicken wing: 900 g, any canned_bean: 2 can, tofu, any cooked_meat, any smoked_sausage: 400 g, default: {by: course, main: 680 g, default: 340 g}}
    cut: {any steak, any tough_cut: cut into 3/4-inch cubes, any sausage: thickly sliced}
    size: {any sausage: 0.55, any tough_cut: 0.6, chicken wing: 0.7, any shellfish: 0.8}
  oil: med_oil
  veg: {as: med_veg, room: 2, amount: 250 g}
  garlic: {as: med_garlic, amount: {garlic: 4, default: 1 dose}}
  spices: {as: souk_spices, pick: [cumin, paprika], accept: [_souk_spice, _cooking_herb, ginger], reject: [lavender]}
  chile: {as: med_chile, pick: [harissa], optional: 1, amount: 0.6 dose}
  tomato: {as: med_tomato, pick: [tomato], amount: {any tomato: 400 g, default: 411 g}, cut: {any tomato: finely chopped}}
  water: {pick: [water], accept: [any stock], amount: {by: protein, any tough_cut: 2 cup, chicken wing: 3/4 cup, default: 1/4 cup}}
  brine: {pick: [preserved lemon, green olive], accept: [olive, caper], optional: 1, count: 2, each: true, amount: 0.7 dose}
  lemon: {as: med_lemon, amount: 1 tbsp, quiet: true}
  fresh: {pick: [cilantro, parsley], accept: [mint, dill, basil], optional: 1, count: 2, each: true, amount: 1/4 cup}
  bread: {as: warm_pita, pick: [flatbread], accept: [pita, country bread, baguette], optional: 1, amount: {any flatbread: 4, default: 180 g}}
  salt: {as: salt, amount: {by: protein, any bivalve, any sausage, any smoked_sausage: 1 pinch, any shellfish, any canned_bean: 1/4 tsp, default: 3/4 tsp}}
steps:
  - {do: layer_meat, add: protein, when: "protein = any poultry_cut, any steak, any chop, any sausage, any smoked_sausage, tofu", before: null, how: turning now and then}
  - {do: layer_brown, add: protein, when: "protein = any tough_cut, chicken wing", to: null, how: turning now and then}
  - {do: layer, add: veg, when: "not protein = any tough_cut", join: true}
  - {do: layer_bloom, add: [garlic, spices, chile], start: "[{hot:if}|Heat {fat} in {vessel} over medium heat. ]", join: false}
  - {do: layer_simmer, add: [tomato, water, salt], later: {by: protein, any tough_cut: [veg], default: []}, minutes: 8-10, how: {by: protein, any tough_cut, chicken wing: covered},
     until: {by: protein, any tough_cut, chicken wing: "{done}", default: thick and jammy}, join: true}
  - {do: layer_last, add: protein, when: "protein = any white_fish, any oily_fish, any shellfish, any bivalve, any canned_bean, any cooked_meat", join: false}
  - {do: reduce, add: protein, when: "protein = any poultry_cut, any steak, any chop, any sausage, any smoked_sausage, tofu", finish: false, minutes: 1, say: "Return {add} to the pan and turn in the sauce for {time:exact}."}
  - {do: serve, before: "[Stir in {brine,lemon,fresh}.]", how: hot, with: bread, join: true}
