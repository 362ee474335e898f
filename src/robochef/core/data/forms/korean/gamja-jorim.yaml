extends: kinpira
aka: [banchan, korean potatoes, dubu jorim]
cuisines: [korean]
title: "[{paste:=gochujang}-|Korean ]Glazed {hard,beans:plural}"
slots:
  hard: {pick: [baby potato, sweet potato, daikon]}
  aromatics: {pick: [garlic], accept: [ginger]}
  paste: {pick: [gochujang], accept: [doenjang], optional: 1}
  salty: {amount: 1 1/2 tbsp}
  wine: {optional: 0}
  sweet: {pick: [rice syrup, honey], amount: 1 1/2 tbsp}
  liquid: {pick: [water]}
  last: {amount: 2 tsp}
  topping: {pick: [sesame seed, scallion], count: 2}
