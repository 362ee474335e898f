extends: ensalada
aka: [ploughman's, english salad]
cuisines: [british]
title: "{paste:if}[{topping:=cheddar, blue cheese:if}Ploughman's|English] [{protein,ready:1} and {starch,hard,veg,soft,fruit,beans:1}|{protein,ready,beans,starch,hard,veg,soft,fruit}|{leaves:1} and {raw:seed:1:!red onion}|{leaves:=salad greens:if}Mixed Greens|{leaves,raw:seed:!red onion}|{raw}] Salad"
slots:
  chile: {optional: 0}
  protein: {pick: [chicken breast, bacon]}
  beans: {pick: [butter bean], optional: 0}
  veg: {pick: [pea]}
  fruit: {pick: [apple], accept: [apple, pear, grape, plum], optional: {by: ready, none: 0.6}}
  leaves: {pick: [watercress, little gem lettuce], count: 2}
  raw: {pick: [celery, radish]}
  eggs: {pick: [egg], optional: {by: course, main: 1}}
  cooking_oil: {pick: [olive oil]}
  soft_oil: {pick: [olive oil]}
  hard_oil: {pick: [olive oil]}
  rub: {pick: [dried thyme], amount: 1 tsp}
  paste: {pick: [english mustard], otherwise: [whole-grain mustard], accept: [whole-grain mustard, horseradish], amount: 1 1/2 tsp}
  salty: {amount: {by: starch, none: 1/4 tsp, default: 1/2 tsp}}
  sour: {pick: [cider vinegar], accept: [malt vinegar, white wine vinegar, lemon juice], amount: {by: starch, none: 1 1/2 tbsp, default: 3 tbsp}}
  sweet: {amount: 2 tsp}
  aromatics: {optional: 0}
  oil: {amount: {by: starch, none: 3 tbsp, default: 1/3 cup}}
  sesame: {accept: [mayonnaise, sour cream, creme fraiche]}
  herbs: {pick: [chive], accept: [scallion, parsley, mint, dill]}
  topping: {pick: {by: ready, fish, shellfish: [pickled onion, cornichon], default: [cheddar, pickled onion]}, accept: [blue cheese, walnut, hazelnut, crouton, cornichon], amount: {cheddar: 100 g, any nut: 1/4 cup, default: 55 g}, cut: {cheddar: crumbled}}
