extends: wafu-salad
aka: [thai salad, yam woon sen, yum]
cuisines: [thai]
title: "Thai [{protein,ready:1} and {starch,hard,veg,soft,fruit,beans,eggs:1}|{protein,ready,beans,starch,hard,veg,soft,fruit,eggs}|{raw:seed:!red onion:1} and {leaves:1}|{leaves:=salad greens:if}Mixed Greens|{leaves,raw:seed:!red onion}|{raw}] Salad"
slots:
  protein: {pick: [flank steak, shrimp, squid, chicken thigh]}
  starch: {pick: [glass noodle]}
  leaves: {pick: [butter lettuce, romaine]}
  raw: {pick: [persian cucumber, cherry tomato]}
  paste: {pick: [shallot], accept: [peanut butter, sweet chili sauce], amount: {shallot: 2, default: 2 tbsp}, cut: {shallot: very thinly sliced}, quiet: true}
  salty: {as: fish_sauce, accept: [soy sauce], amount: {by: ready, any deli, any smoked_fish: 1 tbsp, default: {by: course, main: 2 1/2 tbsp, default: 1 1/2 tbsp}}}
  sour: {as: fresh_lime, optional: null, amount: {by: starch, none: 3 tbsp, default: 1/4 cup}, quiet: true}
  sweet: {pick: [palm sugar], amount: 1 tbsp}
  aromatics: {pick: [garlic], accept: [lemongrass, ginger]}
  chile: {as: thai_chile, quiet: true}
  oil: {optional: 0, amount: 1 tbsp}
  sesame: {optional: 0}
  herbs: {as: asian_herbs, pick: [cilantro, thai basil], accept: [mint, basil, dill, parsley, chive, scallion]}
  topping: {pick: [peanut, cashew], accept: [coconut flake, crispy fried onion, sesame seed, almond, roasted gram], count: 1, room: 2,
      amount: {sesame seed: 1 tbsp, default: 1/3 cup}}
