family: sauce
aka: [chinese brown sauce, chinese gravy, japanese gravy, mushroom ankake]
courses: [sauce]
cuisines: [chinese, japanese]
title: {by: cuisine, japanese: "{soy:if}{ready,protein,veg} Ankake Sauce", default: "{soy:if}Cantonese {ready,protein,veg} Gravy"}
salt: 0.95
slots:
  ready: {accept: [any cooked_meat, any cooked_shellfish, ham], reject: [snail, duck confit], optional: 0, star: true, amount: {ham: 60 g, default: 115 g}, cut: {crab: "", default: finely chopped}}
  protein: {accept: [any mince, chicken breast, chicken thigh, shrimp, bay scallop, bacon, chinese sausage, pork sausage], reject: [_not_bite_size, _imitation], optional: 0, star: true, amount: {bacon, chinese sausage: 60 g, default: 140 g},
      cut: {any mince: "", any sausage: casings removed, default: finely chopped}, size: 0.6}
  veg: {pick: [shiitake], accept: [any mushroom, carrot, celery, leek, bell pepper, pea, corn, edamame, asparagus, spinach, napa cabbage, zucchini, tomato, daikon], optional: {by: protein, none: {by: ready, none: 1}}, room: 3, star: true,
      amount: 140 g, cut: {any small_veg: "", any mushroom, leek: thinly sliced, default: finely chopped}, size: 0.7}
  oil: {as: neutral_oil, accept: [any oil, any butter, any solid_fat], amount: 1 tbsp}
  onion: {as: wok_onion, amount: 70 g, cut: finely chopped}
  garlic: {as: garlic, optional: {by: cuisine, chinese: 1}, amount: {garlic: 2, default: 0.6 dose}}
  ginger: {as: ginger, amount: 2 tsp}
  chile: {as: seed_heat, amount: 0.5 dose}
  stock: {pick: {by: cuisine, japanese: [dashi], default: [chicken stock]}, otherwise: [water], accept: [any stock], amount: 1 1/2 cup, quiet: true}
  wine: {as: shaoxing, pick: {by: cuisine, japanese: [mirin], default: [shaoxing wine]}, accept: [sherry, sake, white wine, red wine, marsala, madeira], amount: 2 tbsp, quiet: true}
  savory: {pick: [oyster sauce], accept: [hoisin sauce, black bean sauce, ketchup, worcestershire sauce], optional: {by: cuisine, chinese: 1}, amount: 1 tbsp}
  soy: {as: soy_sauce, amount: {by: savory, none: 1 1/2 tbsp, default: 2 tsp}}
  sweet: {as: cooks_sugar, amount: 1/2 tsp, quiet: true}
  starch: {pick: {by: cuisine, japanese: [potato starch], default: [cornstarch]}, accept: [cornstarch], amount: 4 tsp, quiet: true}
  water: [water, 2 tbsp]
  sesame: {as: sesame_oil, accept: [rice vinegar, lemon juice], amount: 1 tsp}
  herbs: {pick: [scallion], accept: [chive, cilantro, parsley, shiso], optional: 1, amount: {scallion: 2, default: 2 tbsp}}
steps:
  - {do: layer, add: protein, when: not protein = any shellfish, how: stirring often, until: cooked through}
  - {do: layer, add: [onion, veg], until: {any mushroom: browned, default: tender}, join: true}
  - {do: layer_bloom, add: [garlic, ginger, chile]}
  - {do: layer_simmer, add: [stock, wine, savory, soy, sweet], minutes: 4, finish: false, until: null}
  - {do: layer_last, add: protein, when: protein = any shellfish}
  - {do: reduce, finish: false, minutes: 1, say: "Mix {starch} with {water}, stir it in[ with {ready}] and simmer until clear and glossy, {time}."}
  - {do: serve, in: main_pan, before: "[Stir in {sesame,herbs}.]", say: "Ladle hot over a plain omelet or anything steamed or fried."}
vessels: {main_pan: [a saucepan, the saucepan]}
