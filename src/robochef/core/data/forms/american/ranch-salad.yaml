extends: ensalada
aka: [house salad, chef salad, cobb salad, garden salad]
cuisines: [american]
title: "{paste:if}{herbs:if}[{protein,ready:1} and {starch,hard,veg,soft,fruit,beans:1}|{protein,ready,beans,starch,hard,veg,soft,fruit}|{leaves:1} and {raw:seed:1:!red onion}|{leaves:=salad greens:if}Mixed Greens|{leaves,raw:seed:!red onion}|Garden] Ranch Salad"
slots:
  protein: {pick: [chicken breast, bacon]}
  beans: {optional: 0}
  veg: {optional: 0.15}
  fruit: {accept: [apple, pear, grape, peach], reject: [canned peach, canned pear]}
  leaves: {pick: [romaine, iceberg lettuce]}
  raw: {pick: {by: fruit, none: [cherry tomato, persian cucumber, avocado], default: [celery, radish]}}
  eggs: {pick: [egg], optional: {by: course, main: 1}}
  rub: {pick: [paprika], amount: 1 tsp}
  paste: {pick: [dried dill], accept: [onion powder, garlic powder, ranch seasoning, dijon mustard]}
  salty: {amount: 1/4 tsp}
  sour: {pick: [lemon juice], accept: [cider vinegar, white vinegar, white wine vinegar], amount: 2 tsp}
  sweet: {optional: 0}
  chile: {pick: [black pepper], accept: [hot sauce, cayenne], amount: {black pepper: 1/4 tsp, default: 0.5 dose}}
  oil: {pick: [mayonnaise], accept: [], otherwise: [vegan mayonnaise], amount: {by: hard, none: {by: starch, none: 1/4 cup, default: 1/3 cup}, default: 1/3 cup}}
  sesame: {pick: [buttermilk], accept: [sour cream, yogurt, greek yogurt], optional: 1, amount: 1/4 cup, quiet: true}
  herbs: {pick: [chive], accept: [scallion, parsley, dill]}
  topping: {pick: [cheddar, crouton], accept: [blue cheese, monterey jack, swiss cheese, cooked bacon, pecan, walnut, sunflower seed, dried cranberry, black olive]}
