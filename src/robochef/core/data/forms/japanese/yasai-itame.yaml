extends: garlic-greens
aka: [japanese stir fry, stir-fried vegetables]
courses: [side, main]
cuisines: [japanese]
title: "Japanese [{savory:!chickpea miso, oyster sauce, vegetarian oyster sauce, gluten-free oyster sauce, teriyaki sauce} ][{protein:=beef:if}Beef and {veg:1}|{protein} and {veg:1}|{veg}] Stir-Fry"
slots:
  veg: {pick: [cabbage, shiitake, japanese eggplant, green bell pepper, asparagus], count: 2}
  protein: {pick: [pork tenderloin, chicken thigh], optional: {by: course, main: 1},
      amount: {any cured, any deli, any smoked_sausage: 225 g, tuna: 2 can, default: {by: course, main: 450 g, default: 200 g}}}
  garlic: {optional: 0, amount: {garlic: 2, default: 1 dose}}
  chile: {optional: 0}
  savory: {pick: [miso], accept: [oyster sauce, teriyaki sauce], amount: {by: course, main: 2 tbsp, default: 1 tbsp}}
  wine: {as: sake, otherwise: [water]}
  sweet: {as: mirin, accept: [honey], otherwise: [sugar], amount: {mirin: 2 tbsp, default: 2 tsp}}
  topping: {pick: [scallion, sesame seed], accept: [bonito flake, shichimi togarashi, chive, shiso, parsley, cilantro, almond, cashew, walnut], optional: 1, count: 2}
  grain: {optional: {by: course, main: 1}}
