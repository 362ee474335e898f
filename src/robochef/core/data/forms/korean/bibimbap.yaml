family: bowl
aka: [rice bowl, korean rice bowl]
courses: [main]
cuisines: [korean]
title: "[{protein:=beef:if}Beef|{protein}|Vegetable] Bibimbap"
slots:
  protein: {as: wok_protein, pick: [ground beef, sirloin steak, tofu, chicken thigh],
      accept: [_quick_meat, any shellfish, any tofu, any mince, any cooked_meat, salmon, tuna], optional: 0.9, amount: {any canned_fish: 2 can, default: 340 g}}
  soy: {as: soy_sauce, when: protein, amount: 1 1/2 tbsp, optional: 1}
  garlic: {as: garlic, when: protein, amount: {garlic: 2, default: 1 dose}}
  ginger: {as: ginger, when: protein, optional: 0, amount: 1 tsp}
  leaves: {pick: [spinach, bean sprout], accept: [_greens, soybean sprout], reject: [_not_asian_vegetable], optional: 1, count: 2, amount: 400 g, star: true}
  veg: {as: wok_veg, pick: [carrot, zucchini, shiitake], accept: [_quick_vegetable, daikon], count: 2-3, amount: 450 g, size: {any firm_veg, eggplant: 1.4},
      cut: {carrot, zucchini, daikon: cut into matchsticks, broccoli, cauliflower: cut into small florets}}
  oil: {as: neutral_oil, amount: 3 tbsp, divided: true}
  sesame: {as: sesame_oil, amount: 2 tbsp, divided: true}
  paste: {pick: [gochujang], accept: [sriracha], otherwise: [sriracha], amount: {sriracha: 2 tbsp, default: 1/4 cup}, quiet: true}
  sweet: {as: cooks_sugar, amount: 1 tbsp}
  salt: {as: salt, amount: 1/2 tsp}
  vinegar: {as: rice_vinegar, amount: 2 tsp}
  water: [water, 2 tbsp]
  eggs: {pick: [egg], exact: true, optional: 1, amount: 4}
  fresh: {pick: [kimchi], accept: [cucumber, radish, avocado, lettuce, pickled radish], optional: 0.7, room: 2, amount: 150 g,
      cut: {avocado: sliced, lettuce: shredded}}
  seeds: {as: sesame_seeds, accept: [nori, scallion], amount: 1 dose, room: 2}
  grain: {optional: null, quiet: true}
steps:
  - part: rice
  - {do: whisk, add: [paste, sweet, vinegar, water, sesame], then: This is the sauce.}
  - {do: boil, in: pot, add: leaves, to: platter,
     say: "Blanch {add} in {vessel} of boiling water until just wilted, {time}. Drain, squeeze gently and toss with {sesame,salt}."}
  - {do: wok_toss, in: nonstick, level: medium-high, fat: oil, add: veg, to: platter, work: 4, pace: 0.5,
     say: "{start}Stir-fry {add} with {salt}, one kind at a time, until just tender, {time} each.", then: Keep them in separate piles.}
  - {do: wok_sear, in: nonstick, fat: oil, add: protein, then: null, to: null}
  - {do: bloom, add: [garlic, ginger, soy], until: glazed, join: true, then: "Move to a plate and wipe out the pan."}
  - {do: fry, in: nonstick, fat: oil, add: eggs, minutes: 3, finish: false, say: "{start}Fry {add} until the whites are set and the edges crisp, {time}."}
  - {do: serve, say: "Divide {grain:ref} among bowls and arrange {leaves,veg,protein,fresh} around the top[, with {eggs:ref} in the middle].[ Sprinkle with {seeds}.] Add the sauce to taste and mix well at the table."}
