family: soup
aka: [saaru, tomato rasam, pepper soup, shorba]
courses: [soup]
cuisines: [indian]
title: "{tomato}[ and {veg:1}] Rasam"
slots:
  tomato: {pick: [tomato], accept: [any tomato, canned tomato], star: true, amount: 400 g}
  lentils: {pick: [toor dal, red lentil], accept: [moong dal], optional: 1, amount: 1/3 cup}
  veg: {accept: [carrot, daikon, pineapple, spinach, green bean, pumpkin, moringa pod, bottle gourd, zucchini, chicken thigh, chicken breast, shrimp],
      optional: 0, room: 2, star: true, amount: {spinach: 100 g, default: 225 g}}
  liquid: {pick: [water], accept: [vegetable stock, chicken stock], amount: 5 1/2 cup}
  turmeric: turmeric
  sour: {pick: [tamarind paste], accept: [lemon juice, lime juice], otherwise: [lemon juice], amount: {tamarind paste: 1 tbsp, default: 2 tbsp}}
  sweet: {as: cooks_sugar, pick: [jaggery], amount: 1 tsp, optional: 0.6}
  oil: {as: indian_oil, pick: [ghee], otherwise: [vegetable oil], amount: 2 tbsp}
  seeds: {as: indian_seeds, pick: [mustard seed, curry leaf, dried red chile], accept: [fenugreek seed], count: 3}
  cumin: {pick: [cumin seed], accept: [cumin], optional: 1, amount: 2 tsp, prep: {cumin seed: coarsely crushed}}
  pepper: {as: pepper, amount: 1 tsp}
  garlic: {as: garlic, accept: [ginger, green chile], room: 2, cut: {garlic: crushed}}
  spices: {pick: [asafoetida], accept: [sambar powder, ground coriander], optional: 1}
  herb: cilantro
steps:
  - {do: simmer, in: pot, add: [lentils, tomato, turmeric, liquid], minutes: 15, how: partly covered, until: everything is very soft,
     say: "Bring {add} to a boil in {vessel}. Simmer, {how}, until {until}, {time}, then mash against the side of the pot."}
  - {do: reduce, add: [sour, sweet, salt], later: veg, minutes: 5, until: "{done}", then: It should be a thin broth.}
  - {do: bloom, in: small_skillet, fat: oil, add: [seeds, cumin, pepper, garlic, spices],
     say: "{start}[Add {seeds} and wait for the crackle. ]Add {cumin,pepper,garlic,spices} and stir until fragrant, {time}."}
  - {do: serve, in: pot, from: small_skillet, before: "Pour it into the soup, cover and leave off the heat for 5 minutes.", add: herb, work: 5}
