extends: sabzi
family: stir_fry
aka: [thoran, palya, sundal]
courses: [side]
title: "{seeds,spices,nuts:if}{veg}[ and {protein}] Poriyal"
slots:
  veg: {pick: [green bean, cabbage, carrot], count: 1, amount: {any cooking_leaf, any hardy_leaf, any small_veg: 400 g, default: 500 g}}
  protein: {pick: [], accept: [any canned_bean]}
  oil: {pick: [coconut oil], otherwise: [vegetable oil], amount: 2 tbsp}
  seeds: {pick: [mustard seed, curry leaf, dried red chile], count: 3}
  onion: {optional: 0.3}
  garlic: {optional: 0}
  ginger: {optional: 0}
  spices: {pick: [asafoetida], optional: 0.7}
  red: {optional: 0}
  tomato: null
  garam: null
  sour: {optional: 0}
  nuts: {pick: [fresh coconut], accept: [desiccated coconut, peanut, cashew], optional: 1, amount: 1/3 cup, quiet: true}
  herb: {optional: 0}
  tempering: {pick: [urad dal], optional: 1}
