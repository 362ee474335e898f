family: vegetables
aka: [petits pois, petits pois a la francaise, french vegetables]
means: {petits pois: [pea]}
courses: [side]
cuisines: [french]
title: "Butter-Braised {veg:plural} with {bacon,fresh}"
slots:
  veg: {pick: [pea, carrot, asparagus, green bean], accept: [_cooked_vegetable, leek, endive, radish, artichoke heart], reject: [_not_european_vegetable, eggplant, okra, sweet potato, any mushroom, any winter_squash],
        count: 1-2, room: 3, star: true, amount: 560 g, cut: {any potato, any root: cut into 3/4-inch pieces, radish, endive: halved}}
  bacon: {as: med_bacon, pick: [bacon], accept: [pancetta, ham], exact: true, optional: 0.4, amount: 85 g, cut: cut into short strips}
  oil: {as: butter, amount: 1 1/2 tbsp}
  onion: {as: med_onion, pick: [shallot], accept: [any onion, scallion], amount: 100 g, cut: thinly sliced}
  garlic: {as: med_garlic, optional: 0, amount: {garlic: 2, default: 1 dose}}
  herb: {as: med_herb, accept: [_cooking_herb, bay leaf, nutmeg], optional: 0, amount: 0.6 dose}
  stock: {as: stock, accept: [any stock, white wine], amount: {by: veg, any potato, any root: 1 cup, default: 1/2 cup}}
  leaves: {pick: [little gem lettuce], accept: [butter lettuce, romaine, spinach, watercress], optional: {by: veg, pea: 1}, amount: 115 g, cut: {lettuce: shredded}}
  butter: {as: butter, accept: [any butter, creme fraiche, cream], amount: 1 1/2 tbsp}
  sharp: {pick: [dijon mustard, lemon juice], accept: [whole-grain mustard, white wine vinegar, lemon zest], optional: 1, amount: 1 1/2 tsp, quiet: true}
  fresh: {as: med_fresh, pick: [tarragon, chervil, chive]}
steps:
  - {do: layer_sweat, add: [bacon, onion], minutes: {bacon, pancetta: 7, default: 4}}
  - {do: layer_bloom, add: [garlic, herb]}
  - {do: layer_simmer, add: [stock, salt], later: veg, minutes: 4, how: covered, until: just tender}
  - {do: reduce, add: leaves, minutes: 2, finish: false, say: "Uncover[, add {add}] and boil until only a few spoonfuls of liquid remain, {time}.[ Discard {herb:=bay leaf:ref}.]"}
  - {do: serve, before: "Off the heat, swirl in {butter,sharp,pepper} to make a glossy sauce.", add: fresh}
