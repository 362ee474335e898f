extends: char-siu
aka: [korean wings, gochujang chicken, korean ribs]
cuisines: [korean]
title: "[{paste:=gochujang}-|Korean ]Glazed {protein:plural}[ with {roots,veg:plural}]"
slots:
  protein: {pick: {by: course, appetizer: [chicken wing], default: [bone-in chicken thigh, chicken drumstick, salmon]}}
  veg: {pick: [zucchini, cabbage, spinach]}
  aromatics: {quiet: true}
  spice: {pick: [black pepper], amount: 1/2 tsp}
  wine: {as: mirin, accept: [sake], amount: 1 tbsp}
  paste: {pick: [gochujang], accept: []}
  sesame: {amount: 1 tbsp}
  topping: {pick: [scallion, sesame seed], count: 2}
  fresh: {pick: [kimchi], optional: {by: course, main: 1}, amount: 1 cup}
