family: eggs
aka: [egg foo yung, chinese omelet, fu yung]
courses: [breakfast, main]
cuisines: [chinese]
title: "{soy:if}[{ready,meat,hard,veg,leaves} ]Egg Foo Young"
salt: 0.8
slots:
  eggs: {pick: [egg], exact: true, star: true, amount: 8}
  ready: {accept: [any cooked_meat, any cooked_shellfish, ham, canadian bacon, corned beef, luncheon meat, cooked bacon, smoked salmon], reject: [snail], optional: 0, star: true, amount: {any deli, any smoked_fish: 115 g, default: 170 g},
      cut: {crab: "", default: chopped}}
  meat: {pick: [shrimp, ground pork, chinese sausage], accept: [any mince, any sausage, any cured, any smoked_sausage, chicken breast, chicken thigh], reject: [_not_bite_size, _imitation, black pudding], exact: true,
      optional: {by: ready, none: {by: course, main: 1, default: 0.4}}, star: true, amount: {any cured, any smoked_sausage: 115 g, default: 200 g}, cut: {any mince: "", any sausage: casings removed, default: chopped}, size: 0.65}
  hard: {accept: [potato, sweet potato, carrot, daikon, butternut squash], optional: 0, star: true, amount: 200 g, prep: peeled and coarsely grated, size: 0.35}
  leaves: {accept: [_asian_leaf], reject: [_odd_vegetable, sorrel], optional: 0, star: true, amount: 115 g, cut: chopped}
  veg: {pick: [shiitake, napa cabbage], accept: [_quick_vegetable, any tomato, leek, water chestnut], reject: [_not_asian_vegetable, okra, red cabbage], optional: 1, room: 3, star: true, amount: 200 g,
      cut: {any small_veg, bean sprout: "", any mushroom, any cabbage: thinly sliced, default: finely chopped}, size: 0.7}
  oil: {as: neutral_oil, amount: 1 tbsp}
  onion: {as: med_onion, room: 1, amount: 70 g}
  garlic: {pick: [ginger], accept: [garlic], optional: 1, room: 2, each: true, amount: {garlic: 2, default: 2 tsp}}
  chile: {as: seed_heat, amount: 0.5 dose}
  cheese: {accept: [any melting_cheese], optional: 0, amount: 60 g}
  salt: {as: salt, amount: {by: meat, any cured, any sausage, any smoked_sausage: 1 pinch, default: 1/4 tsp}}
  stock: {pick: [chicken stock], otherwise: [water], accept: [any stock], amount: 1 cup}
  soy: {as: soy_sauce, amount: 2 tsp}
  savory: {pick: [oyster sauce], accept: [hoisin sauce], optional: 1, amount: 2 tsp}
  starch: {pick: [cornstarch], amount: 1 tbsp, quiet: true}
  sesame: {as: sesame_oil, amount: 1 tsp}
  fry_oil: {as: neutral_oil, room: 0, amount: 3 tbsp}
  herbs: {pick: [scallion], accept: [chive, garlic chive, cilantro, parsley, basil, sesame seed], optional: 1, room: 2, each: true, amount: {scallion: 2, default: 0.7 dose}}
  grain: {optional: {by: course, main: 1}}
steps:
  - part: rice
  - {do: layer, add: meat, level: medium-high, how: {any mince, any sausage: "breaking {add:it} up", default: stirring often}, until: {any cured, any smoked_sausage: browned, default: cooked through}, to: plate}
  - {do: layer, later: [hard, onion, veg, leaves], level: medium-high, pace: 0.8, how: stirring often, until: just tender and dry, join: true}
  - {do: layer_bloom, add: [garlic, chile], minutes: 0.5, then: Cool for a few minutes., to: plate}
  - {do: reduce, in: small_saucepan, add: [stock, soy, savory, starch, sesame], finish: false, minutes: 2, work: 3,
     say: "For the sauce, whisk {add} together, cold, in {vessel}. Bring to a simmer, stirring, and cook until glossy, {time}. Keep warm."}
  - {do: whisk, in: bowl, from: [plate, main_pan], add: [eggs, salt, pepper], then: "Stir in the cooked mixture[ with {ready,cheese}]."}
  - {do: fry, in: main_pan, from: bowl, finish: false, minutes: 4, work: 9,
     say: "Wipe {vessel} and heat a spoonful of {fry_oil} in it over medium-high heat. Ladle in 1/2-cup rounds, nudging the edges in as they spread, and fry until puffed, brown and set, {time:half} a side. Repeat with the rest."}
  - {do: serve, before: Spoon the sauce over., add: herbs, with: grain}
vessels: {main_pan: [a large nonstick skillet, the skillet]}
