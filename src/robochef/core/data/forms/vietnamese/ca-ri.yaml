extends: thai-curry
aka: [curry, vietnamese curry, ca ri ga, coconut curry]
means: {ca ri ga: [chicken]}
cuisines: [vietnamese]
title: "Vietnamese [{protein:=beef:if}Beef|{protein}|{veg:1}] Curry[{protein:if} with {veg:plural}]"
slots:
  protein: {pick: [bone-in chicken thigh, chicken thigh, tofu]}
  paste: {pick: [curry powder], accept: [], amount: 2 tbsp}
  veg: {pick: [carrot, taro, potato], count: 2, amount: {any cooking_leaf, any hardy_leaf, any small_veg: 280 g, default: 500 g}, cut: {any potato, any root: cut into chunks}, size: 1}
  onion: {pick: [shallot], optional: 1}
  aromatics: {pick: [lemongrass, garlic, ginger], accept: [any fresh_chile, turmeric, five-spice powder], optional: 1, count: 3, each: true,
      amount: {lemongrass: 2, ginger: 1 tbsp, default: 1 dose}}
  leaves: {pick: [bay leaf], amount: 2}
  fish: {amount: 2 tbsp}
  sweet: {pick: [sugar]}
  peanut: null
  bread: {optional: 1}
  grain: {optional: {by: bread, none: 1}}
  sour: {pick: [lime juice], optional: 1}
  herb: {pick: [scallion], accept: [cilantro, thai basil, mint]}
  nuts: {optional: 0}
