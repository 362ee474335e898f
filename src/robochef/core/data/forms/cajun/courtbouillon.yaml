extends: caldo
aka: [cajun soup, creole soup]
cuisines: [cajun]
title: "{spices:if}{onion,base:if}Creole [{protein:1} and {hard,cobs,mushrooms,veg,leaves,beans:1}|{protein}|{hard,cobs,mushrooms,veg,leaves,beans}][{noodles:!any rice:if} Noodle] Soup[ with {noodles:=any rice}]"
slots:
  hard: {optional: 0}
  beans: {pick: [kidney bean, black-eyed pea], optional: 0}
  veg: {pick: {by: cobs, none: [okra, corn], default: [okra]}, reject: [_not_american_vegetable, any mushroom, bell pepper, celery]}
  protein: {pick: [catfish, shrimp, andouille, chicken thigh], optional: 1}
  oil: {as: butter, accept: [any butter, any oil]}
  onion: med_onion
  base: {pick: [celery, green bell pepper], accept: [bell pepper], optional: 1, room: 3, count: 2, each: true, amount: {celery: 2, default: 1}, cut: finely chopped, quiet: true}
  spices: {pick: [cajun seasoning, dried thyme], accept: [thyme, dried oregano, paprika, smoked paprika], amount: {cajun seasoning: 1 tbsp, default: 1 tsp}}
  paste: {pick: [flour], amount: 2 tbsp}
  tomato: {pick: [canned tomato]}
  savory: {optional: 1}
  last: {pick: [hot sauce], accept: [lemon juice], amount: {hot sauce: 2 tsp, default: 2 tbsp}}
  herbs: {pick: [scallion, parsley], accept: [chive, basil], amount: {scallion: 3, default: 1 dose}}
  bread: {pick: [baguette], accept: [cornbread, country bread], amount: 225 g}
