extends: salata
aka: [moroccan salad]
cuisines: [moroccan]
title: "Moroccan [{protein,ready:1} and {starch,hard,veg,soft,fruit,beans,eggs:1}|{protein,ready,beans,starch,hard,veg,soft,fruit,eggs}|{raw:seed:!red onion:1} and {leaves:1}|{leaves:=salad greens:if}Mixed Greens|{leaves,raw:seed:!red onion}|{raw}] Salad"
slots:
  protein: {pick: [chicken thigh, merguez, shrimp], reject: [_not_bite_size, _imitation]}
  raw: {pick: [carrot, radish, tomato]}
  rub: {pick: [ras el hanout]}
  paste: {pick: [preserved lemon], accept: [orange juice], otherwise: [paprika], amount: {preserved lemon: 1/2, paprika: 1 tsp, default: 3 tbsp}}
  salty: {amount: 1/4 tsp}
  sour: {amount: 2 tbsp}
  sweet: {pick: [honey], accept: [date syrup], optional: 1}
  aromatics: {pick: [cumin, garlic], accept: [shallot, ginger, ground ginger, ground coriander, ras el hanout, cinnamon, paprika, smoked paprika], amount: {garlic, shallot: 1, cinnamon: 1/4 tsp, default: 1 tsp}}
  chile: {pick: [harissa], optional: 1}
  sesame: null
  herbs: {pick: [cilantro, mint], accept: [parsley, dill, basil, scallion, chive]}
  topping: {pick: [sliced almond, green olive, date], accept: [feta, goat cheese, olive, raisin, dried apricot, walnut, almond, pistachio, pomegranate, sesame seed, roasted gram], count: 2}
