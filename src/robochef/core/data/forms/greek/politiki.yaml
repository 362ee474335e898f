extends: ensalada
aka: [maroulosalata, greek chopped salad, lahanosalata, maroulosalata]
cuisines: [greek]
title: "{paste:if}Greek [{protein,ready:1} and {starch,hard,veg,soft,fruit,beans:1}|{protein,ready,beans,starch,hard,veg,soft,fruit}|{leaves:=salad greens:if}Mixed Greens|{leaves,raw:seed:!red onion}|{raw}] Salad[ with {topping:=feta}]"
slots:
  chile: {optional: 0}
  protein: {pick: [chicken thigh, lamb steak, shrimp]}
  beans: {pick: [chickpea, black-eyed pea]}
  veg: {pick: [green bean]}
  raw: {pick: {by: fruit, none: [persian cucumber, cherry tomato], default: [persian cucumber]}}
  cooking_oil: {pick: [olive oil]}
  soft_oil: {pick: [olive oil]}
  hard_oil: {pick: [olive oil]}
  rub: {pick: [dried oregano], amount: 1 1/2 tsp}
  paste: {pick: [dried oregano], accept: [oregano, dijon mustard, cumin], amount: 1 tsp}
  salty: {amount: 1/4 tsp}
  sour: {pick: [lemon juice], accept: [red wine vinegar], amount: 2 1/2 tbsp}
  oil: {amount: 1/4 cup}
  sesame: {accept: [greek yogurt, caper]}
  herbs: {pick: [dill, scallion], accept: [parsley, mint, basil], count: 2}
  topping: {pick: [feta, kalamata olive], accept: [olive, goat cheese, walnut, pine nut, pepperoncini], amount: {feta: 100 g, any nut: 1/4 cup, default: 55 g}}
