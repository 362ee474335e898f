extends: wafu-salad
aka: [chinese salad, chinese chicken salad, sichuan salad]
cuisines: [chinese]
title: "Sichuan [{protein,ready:1} and {starch,hard,veg,soft,fruit,beans,eggs:1}|{protein,ready,beans,starch,hard,veg,soft,fruit,eggs}|{raw:seed:!red onion:1} and {leaves:1}|{leaves:=salad greens:if}Mixed Greens|{leaves,raw:seed:!red onion}|{leaves}] Salad"
slots:
  protein: {pick: [chicken thigh, flank steak, shrimp]}
  starch: {pick: [glass noodle, wheat noodle]}
  leaves: {pick: [napa cabbage], optional: {by: veg, none: {by: soft, none: {by: starch, none: 1}}}}
  raw: {pick: [persian cucumber, carrot]}
  paste: {pick: [sichuan peppercorn], accept: [tahini, peanut butter, hoisin sauce], amount: {sichuan peppercorn: 1/2 tsp, default: 2 tbsp},
      prep: {sichuan peppercorn: toasted and ground}}
  salty: {accept: [], amount: {by: course, main: 1/4 cup, default: 2 tbsp}}
  sour: {pick: [black vinegar], otherwise: [rice vinegar], amount: {by: starch, none: 2 tbsp, default: 3 tbsp}}
  sweet: {pick: [sugar], amount: 1 tbsp}
  aromatics: {pick: [garlic, ginger], count: 2}
  chile: {pick: [chili crisp, chile oil], optional: 1, amount: {chili crisp, chile oil: 1 tbsp, default: 0.6 dose}}
  oil: {amount: 1 tbsp}
  herbs: {pick: [scallion, cilantro], count: 2}
  topping: {pick: [peanut], accept: [sesame seed, cashew, almond, sliced almond, walnut, chow mein noodle, roasted gram], count: 1, room: 2}
