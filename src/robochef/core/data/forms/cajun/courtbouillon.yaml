extends: caldo
aka: [cajun soup, creole soup]
cuisines: [cajun]
title: "{protein,hard,veg,leaves,beans:if}{onion,garlic,ginger,chile,paste,salty:if}Creole [{protein:=beef:if}Beef and {hard,veg,leaves,beans:1}|{protein} and {hard,veg,leaves,beans:1}|{protein}|{hard,veg,leaves,beans}][{noodles:if} Noodle] Soup"
slots:
  hard: {optional: 0}
  beans: {pick: [kidney bean, black-eyed pea], optional: 0}
  veg: {pick: [okra, corn], count: 1}
  protein: {pick: [catfish, shrimp, andouille, chicken thigh], optional: 1}
  oil: {as: butter, accept: [any butter, any oil]}
  onion: {pick: [onion, celery, green bell pepper], count: 3, room: 3, each: true, amount: {celery: 2, default: 140 g}, cut: finely chopped, size: 0.6}
  ginger: {pick: [cajun seasoning, dried thyme], accept: [thyme, dried oregano, paprika, smoked paprika, cayenne], amount: {cajun seasoning: 1 tbsp, cayenne: 1/4 tsp, default: 1 tsp}}
  paste: {pick: [flour], accept: [tomato paste], amount: 2 tbsp}
  wine: {pick: [canned tomato]}
  salty: worcestershire
  last: {pick: [hot sauce], accept: [lemon juice], amount: 2 tsp}
  herbs: {pick: [scallion, parsley], accept: [chive, basil], amount: {scallion: 3, default: 1 dose}}
  grain: {optional: {by: course, main: {by: noodles, none: 1}}}
