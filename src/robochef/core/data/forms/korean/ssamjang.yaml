family: dip
aka: [gang doenjang, korean dipping sauce]
courses: [sauce]
cuisines: [korean]
title: "Korean [{mince,veg}|{paste:1}] Dipping Sauce"
serves: 8
salt: 2.2
slots:
  mince: {accept: [any mince, tofu, tuna, shrimp, crab, ham, bacon, corned beef, any sausage, any canned_bean], reject: [_not_bite_size, _imitation], optional: 0, star: true, amount: {tuna: 1 can, ham, bacon, corned beef: 85 g, default: 170 g},
      prep: {tofu: drained and crumbled, shrimp: peeled and finely chopped, ham, bacon, corned beef: finely chopped, any sausage: casings removed, any canned_bean: "drained, rinsed and roughly mashed"}, size: {any sausage: 0.55}}
  veg: {pick: [shiitake, zucchini], accept: [any mushroom, eggplant, bell pepper, carrot, celery, cabbage, daikon, tomato, kimchi, potato, sweet potato, any winter_squash,
      cucumber, artichoke heart, beet],
      reject: [_odd_vegetable], optional: {by: mince, none: 1}, room: 2, star: true, amount: 170 g, cut: very finely diced, size: 0.5}
  oil: {as: neutral_oil, amount: 1 tbsp}
  onion: {as: wok_onion, optional: 1, amount: 70 g, cut: finely chopped}
  garlic: {as: garlic, accept: [ginger], room: 2}
  chile: {as: seed_heat, amount: 0.6 dose}
  paste: {pick: [doenjang, gochujang], accept: [miso], count: 2, each: true, star: true, quiet: true, amount: {gochujang: 1 1/2 tbsp, default: 3 tbsp}}
  sweet: {as: cooks_sugar, pick: [honey, sugar]}
  liquid: {pick: [water], accept: [any stock], amount: 1/2 cup}
  sesame: sesame_oil
  topping: {pick: [scallion, sesame seed], accept: [walnut, peanut, pine nut, roasted gram, chive, cilantro], optional: 1, count: 2, room: 3, each: true,
      amount: {scallion: 2, sesame seed: 2 tsp, default: 2 tbsp}}
steps:
  - {do: fry, in: skillet, fat: oil, add: [mince, onion, veg], minutes: 5, how: {by: mince, any mince, any sausage: breaking up any clumps, default: stirring often},
     until: {by: mince, any mince, any sausage, shrimp: cooked through, default: soft and lightly browned}}
  - {do: bloom, add: [garlic, chile], join: true}
  - {do: reduce, add: [paste, sweet, liquid], finish: false, minutes: 4-5, until: thick enough to mound on a spoon}
  - {do: serve, say: "[Off the heat, stir in {sesame,topping}. ]Serve warm or cool. It keeps for 3 days in the refrigerator."}
