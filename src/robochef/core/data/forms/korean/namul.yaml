extends: goma-ae
aka: [banchan, sigeumchi namul, korean spinach]
cuisines: [korean]
title: "Korean Sesame {veg:1} Namul"
slots:
  veg: {pick: [spinach, soybean sprout, broccoli, zucchini]}
  seeds: {accept: [], amount: 1 tbsp}
  soy: {amount: 1 1/2 tbsp}
  sweet: {as: sesame_oil, amount: 1 tbsp}
  mirin: {as: garlic, amount: {garlic: 1, default: 0.4 dose}}
  extra: {pick: [gochugaru], accept: [gochujang, doenjang, rice vinegar, sugar, red pepper flake], optional: 1,
      amount: {red pepper flake: 1/4 tsp, default: 1 tsp}}
  topping: {as: scallions, amount: 1}
