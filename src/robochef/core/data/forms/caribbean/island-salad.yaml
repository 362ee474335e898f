extends: ensalada
aka: [caribbean salad, jerk salad, mango chow]
cuisines: [caribbean]
title: "{paste,chile,rub:if}[{rub:=jerk seasoning:if}Jerk|Caribbean] [{protein,ready:1} and {starch,hard,veg,soft,fruit,beans:1}|{protein,ready,beans,starch,hard,veg,soft,fruit}|{leaves:=salad greens:if}Mixed Greens|{leaves,raw:seed:!red onion}|{raw}] Salad"
slots:
  protein: {pick: [chicken thigh, shrimp, salmon]}
  veg: {optional: 0}
  fruit: {pick: [mango, pineapple], accept: [papaya, any sweet_citrus, apple, watermelon, peach], optional: {by: ready, any canned_fish, any smoked_fish: 0, default: 1}}
  leaves: {pick: [romaine, watercress, red cabbage]}
  raw: {pick: [avocado, persian cucumber, red bell pepper]}
  rub: {pick: [jerk seasoning]}
  paste: {pick: [allspice], accept: [cumin, thyme, curry powder], amount: {allspice: 1/4 tsp, default: 1/2 tsp}}
  sweet: {amount: 2 tsp}
  aromatics: {pick: [garlic, ginger], count: 2}
  chile: {pick: [scotch bonnet sauce], amount: 0.6 dose}
  sesame: null
  herbs: {pick: [scallion, cilantro], count: 2}
  topping: {pick: {by: fruit, none: [plantain chip], default: [coconut flake, cashew]}, accept: [cashew, peanut, almond, plantain chip, feta], count: 1, amount: 1/4 cup, prep: {coconut flake, cashew: toasted}}
