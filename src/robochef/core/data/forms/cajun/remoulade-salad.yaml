extends: ensalada
aka: [cajun salad, shrimp remoulade]
cuisines: [cajun]
title: "{paste:if}[{protein,ready:1} Rémoulade Salad[ with {starch,hard,veg,soft,fruit,beans:1:plural}]|Creole [{beans,starch,hard,veg,soft,fruit}|{leaves:=salad greens:if}Mixed Greens|{leaves,raw:seed:!red onion}|{raw}] Salad]"
slots:
  protein: {pick: [shrimp, chicken thigh, catfish], accept: [_quick_meat, _quick_seafood, pork loin, any tofu, bacon, andouille, smoked sausage]}
  beans: {pick: [black-eyed pea]}
  veg: {accept: [green bean, asparagus, pea, broccoli, okra]}
  leaves: {pick: [romaine], cut: {any cabbage: finely shredded, kale: shredded and rubbed until soft}}
  raw: {pick: [cherry tomato, celery, red bell pepper]}
  rub: {pick: [cajun seasoning]}
  paste: {pick: [creole mustard, cajun seasoning], accept: [dijon mustard, whole-grain mustard, horseradish, paprika], count: 2, each: true,
      amount: {creole mustard, dijon mustard, whole-grain mustard: 1 1/2 tbsp, default: 1 tsp}}
  salty: {as: worcestershire, amount: 1 tsp}
  sour: {as: lemon_juice, optional: null, amount: 2 tbsp, quiet: true}
  sweet: {optional: 0}
  chile: {pick: [hot sauce], amount: {hot sauce: 2 tsp, sriracha: 1 tbsp, default: 0.6 dose}}
  oil: {pick: [mayonnaise], accept: [any mayonnaise, olive oil], amount: {any oil: 3 tbsp, default: 1/3 cup}}
  sesame: {accept: [caper, pickle relish, cornichon], amount: 1 tbsp, cut: {caper, cornichon: chopped}}
  herbs: {pick: [scallion, parsley], accept: [chive, dill, basil, tarragon], count: 2}
  topping: {pick: [pecan], accept: [crouton, almond, walnut, parmesan, blue cheese, green olive], count: 1, optional: 0.6, prep: {pecan: toasted and chopped}}
