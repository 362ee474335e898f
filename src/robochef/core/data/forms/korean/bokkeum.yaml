extends: garlic-greens
aka: [banchan, hobak bokkeum, stir-fried vegetables]
cuisines: [korean]
title: "Spicy Korean Stir-Fried {veg:plural}[ with {protein:plural}]"
slots:
  veg: {pick: [zucchini, oyster mushroom, japanese eggplant, cabbage]}
  onion: {optional: 1, amount: 75 g}
  garlic: {amount: {garlic: 3, default: 1 dose}, cut: minced}
  ginger: {optional: 0}
  chile: {pick: [gochugaru], optional: 1, amount: {gochugaru: 1 tsp, default: 1 dose}}
  savory: {pick: [gochujang], accept: [doenjang, sriracha, oyster sauce]}
  wine: {pick: [water], amount: {water, any stock: 2 tbsp, default: 1 tbsp}}
  sweet: {amount: 2 tsp}
  sesame: {amount: 2 tsp}
  topping: {pick: [scallion, sesame seed], optional: 1, count: 2}
