family: sauce
aka: [matboucha, moroccan tomato sauce]
courses: [sauce]
cuisines: [moroccan, middle_eastern]
title: "{spices:if}[{meat,veg:seed} ]Matbucha (Spiced Tomato Sauce)"
salt: 0.65
slots:
  meat: {accept: [any mince, any sausage, any cured, chorizo], reject: [_not_bite_size, _imitation], optional: 0, star: true, amount: {any cured, chorizo: 85 g, default: 225 g}, cut: {any mince: "", any sausage: casings removed, default: finely chopped}, size: 0.7}
  veg: {pick: [red bell pepper], accept: [bell pepper, poblano, roasted red pepper, eggplant, zucchini, yellow squash, any mushroom, carrot, celery, fennel, any winter_squash, corn, green tomato, tomatillo], reject: [_odd_vegetable, enoki],
      optional: 1, room: 3, star: true, amount: 225 g, cut: {corn: "", default: finely chopped}, size: 0.8}
  tomato: {as: med_tomato, pick: [plum tomato], accept: [any canned_tomato, any tomato], star: true, cut: {cherry tomato: halved, any tomato: finely chopped}}
  oil: {as: med_oil, accept: [any oil, any butter], amount: {by: meat, none: 1/4 cup, default: 1 tbsp}}
  onion: {as: med_onion, optional: 0.5, amount: 110 g}
  garlic: {as: med_garlic, amount: {garlic: 4, default: 1 dose}}
  chile: {as: med_chile, pick: {by: cuisine, moroccan: [harissa], default: [aleppo pepper]}, accept: [any chile_powder, any fresh_chile, harissa], optional: 1, amount: {harissa: 1 tbsp, default: 0.8 dose}}
  spices: {as: souk_spices, pick: [paprika, cumin], accept: [_souk_spice, _cooking_herb, ginger, mustard seed], reject: [lavender], amount: {paprika: 2 tsp, cumin: 1 tsp, default: 0.6 dose}}
  paste: {as: med_paste, pick: [tomato paste], optional: 1, amount: 1 tbsp}
  stock: {pick: [water], accept: [any stock, red wine, white wine], reject: [dashi, clam juice], amount: 1/3 cup, quiet: true}
  salty: {as: salt, divided: false}
  sweet: {as: cooks_sugar, amount: 1 tsp, quiet: true}
  bits: {accept: [olive, caper, preserved lemon, raisin, dried apricot, date, chickpea], optional: 0, room: 2, each: true, amount: {chickpea: 1 can, caper, preserved lemon: 1 tbsp, default: 1/4 cup}}
  sour: {as: med_lemon, pick: {by: cuisine, middle_eastern: [pomegranate molasses], default: [lemon juice]}, accept: [_acid], reject: [pickle brine, olive brine], amount: 2 tsp, quiet: true}
  herbs: {pick: [cilantro], accept: [parsley, mint, basil, dill, scallion], optional: 1, room: 2, amount: 3 tbsp}
steps:
  - {do: layer, add: meat, how: {any mince, any sausage: "breaking {add:it} up", default: stirring often}, until: browned}
  - {do: layer_sweat, add: [onion, veg], minutes: {by: veg, none: 4-5, default: 8}, until: soft, join: true}
  - {do: layer_bloom, add: [garlic, chile, spices, paste]}
  - {do: layer_simmer, add: [tomato, stock, bits, salty, sweet], minutes: {by: cuisine, vietnamese: 12-15, default: 25-30}, how: mashing now and then, until: thick and glossy}
  - {do: serve, in: main_pan, before: "[Stir in {sour,herbs}.]", say: "Serve warm, over anything grilled or fried. It keeps for 4 days in the refrigerator."}
vessels: {main_pan: [a wide saucepan, the saucepan]}
