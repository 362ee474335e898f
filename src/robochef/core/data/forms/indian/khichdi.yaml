family: dal
aka: [khichri, kitchari, pongal]
courses: [main, breakfast]
cuisines: [indian]
title: "{seeds,turmeric,ginger:if}{lentils}[ and {veg:1}] Khichdi"
salt: 0.42
slots:
  rice: {pick: [basmati rice], accept: [rice, parboiled rice], reject: [sticky rice, instant rice, black rice], star: true, quiet: true, amount: 1 cup}
  lentils: {pick: [moong dal, red lentil], accept: [urad dal, toor dal, chana dal, mung bean, split pea], room: 2, star: true, amount: 3/4 cup}
  veg: {pick: [carrot, pea], accept: [potato, cauliflower, green bean, spinach, butternut squash, zucchini], optional: 0.7, room: 2, amount: {any small_veg, spinach: 140 g, default: 225 g}}
  turmeric: turmeric
  ginger: indian_ginger
  water: [water, 6 1/2 cup]
  oil: {as: indian_oil, pick: [ghee], otherwise: [vegetable oil], amount: 4 tbsp}
  nuts: {pick: [cashew], accept: [peanut, roasted gram, almond], optional: 0.6, amount: 1/4 cup}
  seeds: {as: indian_seeds, count: 2}
  chile: green_chile
  garlic: {as: garlic, optional: 0.5}
  sour: {as: lemon_juice, accept: [lime juice], amount: 1 tbsp}
  herb: cilantro
  yogurt: {pick: [yogurt], reject: [flavored yogurt], optional: 1, amount: 1 cup, quiet: true}
steps:
  - {do: simmer, in: pot, add: [rice, lentils, turmeric, ginger, water, salt], later: veg, minutes: 30, how: partly covered and stirring now and then,
     until: everything is very soft,
     say: "Bring {add} to a boil in {vessel} and skim. Simmer gently, {how},[ until {until}, {time}| for {time}].",
     then: "Beat with the spoon to a loose porridge, adding hot water if it is stiff."}
  - {do: bloom, in: skillet, add: [seeds, nuts, chile, garlic], minutes: 2,
     say: "Heat {oil} in {vessel} over medium heat. Add {add} and fry until golden and fragrant, {time}."}
  - {do: stir, in: pot, from: skillet, say: "Stir [{seeds,nuts,chile,garlic:if}it all|{oil}] into the pot[ with {sour}] and taste for salt."}
  - {do: serve, add: herb, with: yogurt}
