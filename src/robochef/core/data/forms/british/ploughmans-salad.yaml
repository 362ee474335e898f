extends: ensalada
aka: [ploughman's, english salad]
cuisines: [british]
title: "{paste:if}Ploughman's [{protein,ready:1} and {starch,hard,veg,soft,fruit,beans:1}|{protein,ready,beans,starch,hard,veg,soft,fruit}|{leaves,raw:seed:!red onion}|{raw}] Salad"
slots:
  chile: {optional: 0}
  protein: {pick: [chicken breast, bacon]}
  beans: {pick: [butter bean], optional: 0}
  veg: {pick: [pea]}
  fruit: {pick: [apple], optional: 0.6}
  leaves: {pick: [watercress, little gem lettuce]}
  raw: {pick: [celery, radish]}
  eggs: {pick: [egg], optional: {by: course, main: 1}}
  rub: {pick: [dried thyme], amount: 1 tsp}
  paste: {pick: [english mustard], accept: [whole-grain mustard, horseradish], amount: 1 1/2 tsp}
  salty: {amount: 1/4 tsp}
  sour: {pick: [cider vinegar], accept: [malt vinegar, white wine vinegar, lemon juice], amount: 2 tbsp}
  sweet: {amount: 2 tsp}
  aromatics: {optional: 0}
  oil: {amount: 1/4 cup}
  sesame: {accept: [mayonnaise, sour cream, creme fraiche]}
  herbs: {pick: [chive], accept: [scallion, parsley, mint, dill]}
  topping: {pick: [cheddar, pickled onion], accept: [blue cheese, walnut, hazelnut, crouton, cornichon], amount: {cheddar: 100 g, any nut: 1/4 cup, default: 55 g}, cut: {cheddar: crumbled}}
