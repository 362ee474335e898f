family: dumplings
aka: [dumplings, dumpling, jiaozi, gyoza, mandu, pot stickers]
courses: [appetizer, main]
cuisines: [chinese, japanese, korean]
title: {by: cuisine, japanese: "{protein}[ and {veg:1}] Gyoza", korean: "{protein}[ and {veg:1}] Mandu", default: "{protein}[ and {veg:1}] Potstickers"}
makes: "{32} dumplings"
salt: 0.9
slots:
  protein:
    pick: [ground pork, ground chicken, shrimp]
    otherwise: [tofu]
    accept: [any mince]
    reject: [_imitation, _not_bite_size]
    star: true
    amount: 340 g
    prep: {shrimp: "peeled, deveined and finely chopped", tofu: pressed dry and crumbled}
    size: 0.7
  veg:
    pick: {by: cuisine, korean: [kimchi, garlic chive], japanese: [cabbage], default: [napa cabbage, garlic chive, shiitake]}
    accept: [any cabbage, any mushroom, spinach, bok choy, carrot, celery, zucchini, water chestnut, leek, chive, kale, corn]
    optional: 1
    room: 2
    star: true
    amount: {any soft_herb: 60 g, any cabbage, zucchini, bok choy: 225 g, default: 140 g}
    cut: {carrot, zucchini: grated, corn: "", default: finely chopped}
    size: 0.3
  salt: {as: salt, amount: 1/2 tsp, room: 0}
  scallions: {as: scallions, accept: [cilantro, shallot, onion], room: 2, amount: 45 g, cut: finely chopped}
  ginger: ginger
  garlic: {as: garlic, amount: {garlic: 2, default: 1 dose}}
  soy: {as: soy_sauce, amount: 1 1/2 tbsp}
  wine: {as: shaoxing, pick: {by: cuisine, chinese: [shaoxing wine], japanese: [sake]}, accept: [sherry, mirin, oyster sauce, hoisin sauce]}
  sesame: sesame_oil
  starch: {pick: [cornstarch], optional: 1, amount: 2 tsp}
  wrappers: {pick: [dumpling wrapper], accept: [wonton wrapper], star: true, quiet: true, amount: 32}
  oil: neutral_oil
  dip: {same: soy, amount: 3 tbsp}
  vinegar: {as: rice_vinegar, pick: {by: cuisine, chinese: [black vinegar], default: [rice vinegar]}, amount: 2 tbsp}
  chile: {as: seed_heat, pick: {by: cuisine, korean: [gochugaru], default: [chile oil]}, optional: 1,
      amount: {any fresh_chile, any chile_powder: 0.4 dose, default: 1 tsp}}
steps:
  - {do: toss, in: colander, add: veg, when: "veg = any cabbage, zucchini, bok choy, spinach", work: 10,
     say: "Toss {add} with {salt} in {vessel}, leave for 10 minutes and squeeze very dry."}
  - {do: mix, add: [protein, veg, scallions, ginger, garlic, soy, wine, sesame, starch], until: the filling holds together}
  - {do: do, add: wrappers, work: 25,
     say: "Lay out {add} a few at a time. Put 2 teaspoons of filling on each, wet the rim, fold in half and pleat shut, pressing out the air."}
  - {do: fry, in: nonstick, from: bowl, level: medium-high, finish: false, minutes: 6-7, work: 14,
     say: "Cook in two batches, with half of {oil} for each. Heat it in {vessel} over {level} heat, stand the dumplings in it and fry until golden underneath, about 2 minutes. Add enough water to come 1/4 inch up the pan, cover and steam until the filling is cooked through[{protein:=any mince:if} (165°F)], {time}. Uncover and fry until crisp again."}
  - {do: serve, in: small_bowl, say: "Stir together {dip,vinegar,chile} for dipping, and serve the dumplings crisp side up."}
