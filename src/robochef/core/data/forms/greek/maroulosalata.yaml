extends: ensalada
aka: [greek lettuce salad, prasini]
cuisines: [greek]
title: "{paste:if}Greek [{protein,ready:1} and {starch,hard,veg,soft,fruit,beans:1}|{protein,ready,beans,starch,hard,veg,soft,fruit}|{leaves:1} and {raw:seed:1:!red onion}|{leaves,raw:seed:!red onion}|{leaves}] Salad[ with {topping:1:plural}]"
slots:
  protein: {pick: [chicken thigh, shrimp]}
  beans: {pick: [chickpea, black-eyed pea]}
  veg: {pick: [green bean], optional: 0}
  raw: {pick: [persian cucumber], count: 1}
  rub: {pick: [dried oregano], amount: 1 tsp}
  paste: {pick: [dried oregano], accept: [dried mint, greek seasoning, dijon mustard], amount: 3/4 tsp}
  salty: {amount: {by: starch, none: 1/4 tsp, default: 1/2 tsp}}
  sour: {pick: [lemon juice], accept: [red wine vinegar, white wine vinegar], amount: {by: starch, none: 2 tbsp, default: 3 tbsp}}
  oil: {amount: {by: starch, none: 3 tbsp, default: 1/4 cup}}
  chile: {optional: 0}
  sesame: {accept: [greek yogurt, tahini]}
  herbs: {pick: [dill, scallion], count: 2}
  topping: {pick: {by: fruit, none: [feta, kalamata olive], default: [feta, walnut]}, accept: [olive, caper, pepperoncini, goat cheese, kefalotyri, walnut, pistachio, pine nut, sesame seed, pomegranate, pita chip],
            amount: {any nut: 1/4 cup, caper, sesame seed: 1 dose, feta: 100 g, default: 55 g}, prep: {any nut: toasted}}
