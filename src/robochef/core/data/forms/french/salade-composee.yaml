extends: ensalada
aka: [salade lyonnaise, bistro salad]
cuisines: [french]
title: "{paste:if}Bistro [{protein,ready:1} and {starch,hard,veg,soft,fruit,beans:1}|{protein,ready,beans,starch,hard,veg,soft,fruit}|{leaves:=salad greens:if}Mixed Greens|{leaves,raw:seed:!red onion}|{raw}] Salad[ with {topping:=any crumbly_cheese}]"
slots:
  chile: {optional: 0}
  protein: {pick: [chicken breast, bacon, sirloin steak]}
  beans: {pick: [white bean, canned lentil]}
  veg: {pick: [green bean, asparagus]}
  leaves: {pick: [frisee, butter lettuce]}
  raw: {pick: [radish, cherry tomato, fennel]}
  cooking_oil: {pick: [olive oil]}
  soft_oil: {pick: [olive oil]}
  hard_oil: {pick: [olive oil]}
  rub: {pick: [herbes de provence], amount: 1 1/2 tsp}
  paste: {pick: [dijon mustard], accept: [whole-grain mustard], amount: 2 tsp}
  sour: {pick: [red wine vinegar], accept: [white wine vinegar, sherry vinegar, cider vinegar, lemon juice], amount: {by: course, main: 2 tbsp, default: 1 1/2 tbsp}}
  sweet: {optional: 0}
  aromatics: {pick: [shallot], accept: [garlic]}
  oil: {accept: [any oil, walnut oil], amount: {by: course, main: 1/3 cup, default: 1/4 cup}}
  sesame: {accept: [creme fraiche, caper, cornichon]}
  herbs: {pick: [chive, tarragon], accept: [parsley, chervil, basil, dill, mint]}
  topping: {pick: [goat cheese, walnut], accept: [any crumbly_cheese, gruyere, hazelnut, almond, crouton, olive], prep: {walnut, hazelnut, almond: toasted and chopped}}
