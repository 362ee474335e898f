family: eggs
aka: [tomato and egg, tomato egg stir fry, chinese scrambled eggs]
courses: [main, breakfast]
cuisines: [chinese]
title: "{protein,veg} and {eggs} Stir-Fry"
slots:
  eggs: {pick: [egg], exact: true, star: true, amount: 8}
  protein: {as: wok_protein, accept: [shrimp, cooked shrimp, crab, ground pork, ground beef, chinese sausage, ham, barbecued pork], optional: 0, amount: 200 g}
  veg: {as: wok_veg, pick: [tomato],
      accept: [any tomato, zucchini, bell pepper, any mushroom, spinach, asparagus, pea, bean sprout, cabbage, leek, bitter melon, snow pea], reject: [],
      count: 1, room: 2,
        amount: {any tomato: 560 g, default: 300 g}, cut: {tomato: cut into wedges, zucchini: thinly sliced}, size: {any tomato: 1.3}}
  white: {pick: [white pepper], accept: [black pepper], optional: 1, amount: 1/4 tsp}
  sesame: {as: sesame_oil, amount: 1 tsp}
  wine: {as: shaoxing, amount: 2 tsp}
  oil: {as: neutral_oil, amount: 3 tbsp, divided: true}
  dal: {accept: [chana dal, urad dal, roasted gram], optional: 0, amount: 2 tbsp, prep: "", size: 0.02, quiet: true}
  ginger: {as: ginger, accept: [garlic], room: 2, amount: 2 tsp}
  chile: seed_heat
  soy: {as: soy_sauce, accept: [oyster sauce, ketchup], room: 2, amount: 1 tbsp}
  sweet: {as: cooks_sugar, amount: {by: veg, any tomato: 2 tsp, default: 1/2 tsp}}
  salt: {as: salt, amount: 1/2 tsp}
  scallions: {as: scallions, accept: [cilantro, chive, garlic chive], amount: {chive: 1/4 cup, cilantro: 1/3 cup, default: 40 g}}
  grain: {optional: {by: course, main: 1}}
steps:
  - part: rice
  - {do: toast, in: wok, heat: simmer, fat: oil, add: dal, minutes: 2-3, verb: fry, until: golden and crunchy, to: small_bowl}
  - {do: whisk, in: bowl, add: [eggs, salt, white, sesame, wine], until: frothy}
  - {do: fry, in: wok, from: bowl, level: medium-high, fat: oil, finish: false, minutes: 1, to: plate,
     say: "{start}Pour in {eggs:ref} and fold gently until barely set in large, soft pieces, {time}. Slide onto {vessel:to}."}
  - {do: wok_sear, fat: oil, add: protein}
  - {do: wok_toss, fat: oil, later: veg, until: {any tomato: soft and saucy, default: just tender},
     say: "{start}[Add {ginger,chile} and stir for 15 seconds. ]Add {add} and stir-fry[ until {until}, {time}| for {time}]."}
  - {do: stir_fry, add: [soy, sweet], finish: false, minutes: 1, say: "Stir in {add}, return {eggs,protein} and fold together until just set, {time}."}
  - {do: serve, add: [scallions, dal], how: "over {grain:ref}", join: true}
