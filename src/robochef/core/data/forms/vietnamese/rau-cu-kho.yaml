extends: kinpira
aka: [kho chay]
cuisines: [vietnamese]
title: "Vietnamese Sweet-and-Salty {hard,beans:plural}"
slots:
  hard: {pick: [daikon, carrot], count: 2}
  onion: {pick: [shallot], optional: 1, amount: {shallot: 2, default: 110 g}}
  aromatics: {pick: [garlic], accept: [ginger, lemongrass]}
  paste: {pick: [black pepper], accept: [hoisin sauce], optional: 1, amount: {black pepper: 1/2 tsp, default: 1 tbsp}}
  salty: {as: fish_sauce, accept: [soy sauce]}
  wine: null
  sweet: {amount: 1 1/2 tbsp}
  liquid: {pick: [water], accept: [coconut water, any stock]}
  last: {optional: 0}
  topping: {pick: [scallion, cilantro], accept: [mint, parsley, chive, peanut, sesame seed], count: 2}
