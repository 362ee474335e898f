extends: pakora
aka: [thai fritters, thai corn fritters, tod man]
means: {thai corn fritters: [corn]}
courses: [appetizer, snack]
cuisines: [thai]
title: "{spices:if}Thai {veg} Fritters"
makes: "{16} fritters"
slots:
  veg: {pick: [corn, sweet potato, green bean], accept: [cabbage, carrot, zucchini, potato, butternut squash, pumpkin, spinach, kale, pea, edamame, broccoli, cauliflower, asparagus, bell pepper, onion, leek, any mushroom],
      cut: {any potato, any root, any winter_squash, zucchini: coarsely grated, any onion, any cabbage, green bean, asparagus: thinly sliced, any small_veg: "", default: finely chopped}}
  chile: {as: thai_chile, optional: 0, amount: 0.5 dose}
  ginger: {pick: [garlic], accept: [ginger, lemongrass], amount: {garlic: 2, default: 0.6 dose}}
  herb: {pick: [thai basil, cilantro], accept: [basil, mint, scallion, dill, parsley, chive]}
  besan: {pick: [rice flour], accept: [flour], star: false, amount: 3/4 cup}
  crisp: {pick: [cornstarch], accept: [tapioca starch, cornmeal], optional: 1, amount: 1/4 cup}
  seeds: {pick: [baking powder], accept: [], room: 1, amount: 1 tsp}
  turmeric: null
  red: {as: fish_sauce, accept: [soy sauce], optional: 1, amount: 2 tsp}
  spices: {pick: [red curry paste], accept: [green curry paste, yellow curry paste, curry powder], optional: 1, room: 1, amount: {curry powder: 2 tsp, default: 1 1/2 tbsp}}
  water: [water, 1/2 cup]
  chaat: null
  salt: {as: salt, amount: 1/4 tsp}
  chutney: {pick: [sweet chili sauce], accept: [peanut sauce, plum sauce, spicy mayonnaise], amount: 1/3 cup}
