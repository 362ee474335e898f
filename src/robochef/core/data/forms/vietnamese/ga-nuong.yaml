extends: char-siu
aka: [vietnamese roast chicken, fish sauce wings, suon nuong, com tam]
cuisines: [vietnamese]
title: "Vietnamese [{aromatics:=lemongrass}|Roast] {protein:plural}[ with {veg:plural}]"
slots:
  protein: {pick: {by: course, appetizer: [chicken wing], default: [bone-in chicken thigh, pork chop, chicken thigh]}}
  veg: {optional: 0}
  aromatics: {pick: [lemongrass, garlic, shallot], accept: [ginger], count: 3}
  spice: {pick: [five-spice powder, black pepper], count: 2, amount: 1 tsp}
  marinade: {as: fish_sauce, accept: [soy sauce], amount: 1 1/2 tbsp}
  wine: null
  paste: {as: fish_sauce, accept: [hoisin sauce], amount: 1 tbsp}
  sour: {pick: [rice vinegar], amount: 1 tbsp}
  sesame: {optional: 0}
  topping: {pick: [scallion, mint], count: 2}
  fresh: {pick: [cucumber, pickled radish], accept: [tomato], optional: 1, count: 2, each: true, amount: {pickled radish: 1/2 cup, default: 1}}
