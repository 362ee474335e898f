family: soup
aka: [egg flower soup, chinese soup, chicken and corn soup]
courses: [soup, appetizer]
cuisines: [chinese]
title: "[{protein} and {veg:1} |{protein,veg} ]Egg Drop Soup"
slots:
  protein: {as: soup_protein, pick: [chicken breast, crab], optional: 0.4, amount: 225 g}
  veg: {as: soup_veg, pick: [corn, tomato, shiitake, spinach],
      accept: [_quick_vegetable, any cooking_leaf, any tomato, carrot, bamboo shoot, creamed corn, wood ear, dried shiitake], optional: 0.8,
        amount: {any soaked: 1 dose, any cooking_leaf: 120 g, default: 225 g}, size: {any tomato, carrot, any mushroom, any soaked: 0.5}}
  stock: {pick: [chicken stock], accept: [any stock], amount: 6 cup}
  cube: seed_bouillon
  ginger: {as: ginger, accept: [garlic], room: 2, amount: 2 tsp}
  soy: {as: soy_sauce, optional: 1, amount: 1 tbsp}
  wine: {as: shaoxing, optional: 0.5}
  starch: {pick: [cornstarch], amount: 3 tbsp}
  water: [water, 1/4 cup]
  eggs: {pick: [egg], exact: true, star: true, amount: 3, prep: beaten}
  white: {pick: [white pepper], accept: [black pepper], otherwise: [black pepper], amount: 1/4 tsp, quiet: true}
  vinegar: {as: rice_vinegar, optional: 0, amount: 2 tsp}
  sweet: {as: cooks_sugar, optional: 0, amount: 2 tsp, quiet: true}
  chile: seed_heat
  sesame: sesame_oil
  scallions: {as: scallions, accept: [cilantro, chive], room: 2, amount: 30 g}
steps:
  - {do: simmer, in: pot, later: [protein, veg], minutes: 3, before: "Bring {stock,cube,ginger,soy,wine} to a boil in {vessel}.",
     say: "[Add {add} and simmer|Simmer][ until {until}, {time}| for {time}]."}
  - {do: reduce, add: starch, finish: false, minutes: 1, say: "Mix {add} with {water}, stir it into the soup and simmer until silky, {time}."}
  - {do: fry, add: eggs, finish: false, minutes: 1,
     say: "Turn the heat to low. Stir the soup in a slow circle and pour in {add} in a thin stream. Let the ribbons cook, undisturbed, until set, {time}."}
  - {do: serve, before: "Off the heat, stir in {white,vinegar,sweet,chile,sesame}.", add: scallions}
