extends: matbucha
aka: [vietnamese tomato sauce]
cuisines: [vietnamese]
title: "{salty:if}Vietnamese {tomato} Sauce[ with {meat,veg:plural}]"
slots:
  meat: {accept: [any mince, any cured, chinese sausage, tofu], amount: {any cured, chinese sausage: 85 g, default: 225 g}, cut: {any mince: "", tofu: crumbled, default: finely chopped}}
  veg: {accept: [bell pepper, eggplant, zucchini, any mushroom, carrot, celery, okra, pineapple, corn], optional: 0, amount: 170 g}
  oil: {as: neutral_oil, amount: {by: meat, none: 2 tbsp, default: 1 tbsp}}
  onion: {pick: [shallot], optional: 1, amount: 70 g}
  garlic: {amount: {garlic: 3, default: 1 dose}}
  chile: {pick: [red chile], accept: [any fresh_chile, sriracha, red pepper flake]}
  spices: {pick: [black pepper, lemongrass], accept: [ginger, five-spice powder, turmeric, paprika], amount: {black pepper: 1/2 tsp, lemongrass: 1, default: 0.6 dose}}
  paste: {accept: [ketchup], optional: 0}
  stock: {accept: [chicken stock, vegetable stock, coconut water]}
  salty: {as: fish_sauce, accept: [soy sauce], amount: 1 1/2 tbsp}
  sweet: {amount: 2 tsp}
  bits: null
  sour: {optional: 0}
  herbs: {pick: [scallion, cilantro], accept: [dill, thai basil, basil, mint, parsley], count: 2, each: true, amount: {scallion: 2, default: 2 tbsp}}
