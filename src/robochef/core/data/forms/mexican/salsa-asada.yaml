extends: nam-prik
aka: [roasted salsa, salsa roja]
cuisines: [mexican]
title: "Roasted {veg} Salsa"
salt: 0.9
slots:
  veg: {pick: [plum tomato, tomatillo], reject: [any potato, any root, any winter_squash, any canned_bean, cauliflower, _odd_vegetable]}
  shallot: {pick: [white onion], accept: [onion, shallot], amount: 75 g, cut: cut into wedges}
  garlic: {amount: {garlic: 2, default: 1 dose}}
  chile: {pick: [serrano, chipotle in adobo], accept: [any fresh_chile, chipotle powder], optional: 1, amount: {serrano, jalapeno, chipotle in adobo: 1, default: 1 dose}}
  salty: salt
  sour: {accept: [lemon juice, cider vinegar], amount: 1 1/2 tbsp}
  sweet: {pick: [cumin], accept: [dried oregano, ground coriander], amount: 1/4 tsp}
  herbs: {accept: [scallion, parsley, pumpkin seed, avocado]}
  dippers: {pick: [tortilla chip], accept: [], count: 1, amount: 170 g}
