extends: wafu-salad
aka: [korean salad, sangchu geotjeori, bibim guksu]
cuisines: [korean]
title: "Spicy Korean[{raw:=radish:if}-Style] [{protein,ready:1} and {starch,hard,veg,soft,fruit,beans,eggs:1}|{protein,ready,beans,starch,hard,veg,soft,fruit,eggs}|{raw:seed:!red onion:1} and {leaves:1}|{leaves:=salad greens:if}Mixed Greens|{leaves,raw:seed:!red onion}|{leaves}] Salad"
slots:
  protein: {pick: [sirloin steak, chicken thigh, squid]}
  starch: {pick: [somen noodle, soba noodle, glass noodle]}
  leaves: {pick: [lettuce, napa cabbage]}
  raw: {pick: [persian cucumber, carrot, daikon]}
  paste: {pick: [gochujang], accept: [doenjang], amount: 1 1/2 tbsp, quiet: true}
  salty: {accept: [fish sauce], amount: {by: paste, none: 3 tbsp, default: 1 1/2 tbsp}}
  sweet: {pick: [sugar, honey], amount: 1 tbsp}
  aromatics: {pick: [garlic], accept: [ginger]}
  chile: {pick: [gochugaru], optional: 1, amount: {gochugaru: 2 tsp, default: 0.6 dose}}
  oil: {optional: 0, amount: 1 tbsp}
  sesame: {otherwise: [vegetable oil], amount: 2 tbsp}
  topping: {pick: [sesame seed], accept: [nori, pine nut, peanut, almond, sliced almond, walnut, cashew, roasted gram], count: 1, room: 2}
