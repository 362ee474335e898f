extends: char-siu
aka: [vietnamese roast chicken, fish sauce wings, suon nuong, com tam]
cuisines: [vietnamese]
title: "Vietnamese [{aromatics:=lemongrass}|Roast] {protein:plural}[ with {roots,veg:plural}]"
slots:
  protein: {pick: {by: course, appetizer: [chicken wing], default: [bone-in chicken thigh, pork chop, chicken thigh]}}
  veg: {optional: 0}
  aromatics: {pick: [lemongrass, garlic, shallot], accept: [ginger], count: 3}
  spice: {pick: [black pepper], accept: [five-spice powder, white pepper], amount: 3/4 tsp}
  marinade: {as: fish_sauce, accept: [soy sauce], amount: 1 1/2 tbsp}
  wine: null
  paste: {as: fish_sauce, accept: [hoisin sauce], amount: 1 tbsp}
  sour: {pick: [rice vinegar], amount: 1 tbsp}
  sesame: {optional: 0}
  topping: {pick: [scallion, cilantro], accept: [mint, peanut], count: 2}
  fresh: {pick: [cucumber], accept: [tomato], optional: 1}
