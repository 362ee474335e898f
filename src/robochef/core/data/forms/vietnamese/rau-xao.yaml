extends: pad-pak
aka: [rau muong xao toi, stir-fried vegetables]
cuisines: [vietnamese]
title: "Vietnamese Stir-Fried {veg:plural}[ with {protein,garlic:plural}]"
slots:
  veg: {pick: [water spinach, cabbage, bok choy, chayote]}
  onion: {pick: [shallot], optional: 1, amount: {shallot: 2, default: 110 g}}
  chile: {pick: [black pepper], amount: {any pepper: 1/2 tsp, default: 1 dose}}
  sauce: {amount: 1 1/2 tbsp}
  savory: {optional: 0}
  sweet: {pick: [sugar]}
  topping: {pick: [scallion, crispy fried onion], count: 2}
