extends: yam
aka: [vietnamese salad]
cuisines: [vietnamese]
title: "Vietnamese [{protein,ready:1} and {starch,hard,veg,soft,fruit,beans,eggs:1}|{protein,ready,beans,starch,hard,veg,soft,fruit,eggs}|{raw:seed:!red onion:1} and {leaves:1}|{leaves:=salad greens:if}Mixed Greens|{leaves,raw:seed:!red onion}|{raw}] Salad"
slots:
  starch: {pick: [rice vermicelli]}
  leaves: {pick: [butter lettuce, cabbage, watercress]}
  raw: {pick: [carrot, daikon, persian cucumber]}
  paste: {amount: {shallot: 1, default: 2 tbsp}}
  sour: {pick: [rice vinegar], accept: [lime juice, lemon juice, any vinegar], reject: [pickle brine, olive brine], amount: {by: starch, none: 3 tbsp, default: 1/4 cup}}
  sweet: {pick: [sugar], amount: 1 1/2 tbsp}
  chile: {pick: [red chile]}
  herbs: {pick: [mint, cilantro], accept: [thai basil, basil, dill, parsley, chive, scallion, shiso]}
  topping: {pick: [crispy fried onion], accept: [peanut, cashew, sesame seed, almond, roasted gram]}
  oil: {optional: 1}
