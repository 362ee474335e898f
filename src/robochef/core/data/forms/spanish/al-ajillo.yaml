family: skillet
aka: [ajillo, tapas, garlic chicken, garlic mushrooms, gambas, gambas al ajillo, pollo al ajillo]
means: {gambas: [shrimp], gambas al ajillo: [shrimp], pollo al ajillo: [chicken]}
courses: [main, appetizer]
cuisines: [spanish]
title: "{protein:plural} al Ajillo[ with {beans:plural}]"
sides: [rice, side-potatoes, side-salad]
slots:
  protein:
    pick: [shrimp, chicken thigh, cremini mushroom]
    accept: [_quick_meat, _quick_seafood, any mushroom, chickpea]
    reject: [_not_bite_size, duck breast, enoki]
    exact: true
    star: true
    amount: {chickpea: 2 can, default: 600 g}
    cut: {any steak, any joint: cut into 1-inch cubes, any mushroom: quartered}
  oil: {as: med_oil, amount: 1/3 cup}
  garlic: {pick: [garlic], amount: 8, cut: thinly sliced, quiet: true}
  chorizo: {pick: [chorizo], accept: [prosciutto, ham], reject: [mexican chorizo], exact: true, optional: {by: protein, any white_fish, any oily_fish: 0, default: 0.2}, amount: 85 g}
  veg: {as: med_veg, star: false, accept: [any tender_veg, any mushroom, cherry tomato, pea, artichoke heart, spinach, green bean],
        reject: [_not_european_vegetable], room: 2, amount: 280 g}
  beans: {pick: [butter bean], accept: [white bean], when: protein = any mushroom, optional: {by: protein, any mushroom: {by: course, main: 1}}, amount: 2 can}
  chile: {as: med_chile, optional: 1}
  paprika: {pick: [smoked paprika], accept: [paprika], optional: 1, amount: 1 tsp, quiet: true}
  herb: {as: med_herb, pick: [thyme, rosemary], accept: [_cooking_herb, bay leaf], optional: {by: protein, any poultry_cut, any chop: 0.7}}
  wine: {as: med_wine, pick: [sherry], accept: [white wine, brandy], amount: {brandy: 2 tbsp, default: 1/4 cup}}
  acid: {pick: [sherry vinegar], accept: [lemon juice], optional: 1, amount: 2 tsp, quiet: true}
  butter: {accept: [butter], optional: 0, amount: 1 tbsp}
  nuts: {as: med_nuts, accept: [almond, sliced almond, pine nut]}
  fresh: med_fresh
  bread: {as: crusty_bread, optional: {by: course, main, appetizer: {by: grain, none: {by: side_root, none: 1}}}}
  salt: {as: salt, amount: {by: protein, any shellfish, chickpea: 1/4 tsp, default: 3/4 tsp}}
steps:
  - {do: layer, add: garlic, level: medium-low, minutes: 3-4, finish: false, until: pale gold, how: stirring,
     then: "Lift {garlic:ref} out with a slotted spoon.", to: small_bowl,
     say: "{start}Add {add} and cook, {how}, until {until}, {time}."}
  - {do: layer, add: chorizo, later: [protein, veg], before: "Pat {protein:ref} dry, season with {salt} and turn the heat to medium-high.",
     how: {by: protein, any white_fish, any oily_fish: gently turning once, default: turning now and then},
     until: {by: protein, any mushroom, chickpea: golden, default: "{done}"}}
  - {do: layer_bloom, add: [chile, paprika, herb], minutes: 0.5, join: false}
  - {do: layer_wine, add: wine, minutes: 1, say: "Pour in {add}, standing back, and let it bubble for {time}."}
  - {do: layer_last, add: beans}
  - {do: serve, before: "Off the heat, stir in {garlic,acid,butter}.", add: [nuts, fresh], with: bread, how: sizzling}
vessels: {main_pan: [a large skillet, the skillet]}
