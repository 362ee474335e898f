family: curry
aka: [karhi, yogurt curry, yogurt soup, mor kuzhambu]
courses: [main, soup]
cuisines: [indian]
title: "[{veg} |Gujarati ]Kadhi"
salt: 0.42
slots:
  yogurt: {pick: [yogurt], accept: [buttermilk], reject: [flavored yogurt, low-fat yogurt], star: true, quiet: true, amount: {buttermilk: 2 1/2 cup, default: 1 1/2 cup}}
  besan: {pick: [chickpea flour], star: true, quiet: true, amount: {by: course, main: 1/2 cup, default: 1/3 cup}}
  water: {pick: [water], amount: {by: yogurt, buttermilk: 2 1/2 cup, default: 3 1/2 cup}}
  turmeric: turmeric
  ginger: {as: indian_ginger, accept: [garlic], room: 2}
  chile: {as: green_chile, quiet: true}
  veg: {pick: [okra, spinach], accept: [zucchini, bottle gourd, winter melon, eggplant, cauliflower, pea, fenugreek leaf, chickpea, onion], optional: {by: course, main: 1}, room: 2, star: true,
      amount: {chickpea: 1 can, any cooking_leaf, pea: 170 g, default: 340 g}}
  sweet: {as: cooks_sugar, pick: [jaggery]}
  oil: {as: indian_oil, pick: [ghee], otherwise: [vegetable oil], divided: true}
  seeds: {as: indian_seeds, pick: [mustard seed, cumin seed, curry leaf, dried red chile], accept: [fenugreek seed, asafoetida, clove, cinnamon stick], count: 4, room: 5, optional: null}
  herb: cilantro
  grain: {optional: {by: course, main: 1}}
steps:
  - part: rice
  - {do: whisk, in: pot, add: [yogurt, besan, turmeric], say: "Whisk {add} in {vessel}, off the heat, until there are no lumps. Whisk in {water,ginger,chile,sweet,salt}."}
  - {do: simmer, finish: false, minutes: 20,
     say: "Set over medium heat and stir without stopping until it steams and thickens; {besan:ref} keeps it from splitting. Cook on low, stirring now and then, until it no longer tastes raw, {time}."}
  - {do: fry, in: skillet, level: medium-high, fat: oil, add: veg, to: pot, meanwhile: true, until: {any cooking_leaf: wilted, pea, chickpea: hot, default: tender and lightly browned}}
  - {do: temper, in: small_skillet, fat: oil, add: seeds, until: crackling, then: Pour into the pot.}
  - {do: serve, in: pot, from: small_skillet, add: herb, with: grain, join: true}
