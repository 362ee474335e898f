extends: guk
aka: [japanese soup, nabe, hot pot]
cuisines: [japanese]
title: "{protein,hard,veg,leaves,beans:if}{salty:if}Japanese [{protein:=beef:if}Beef and {hard,veg,leaves,beans,eggs:1}|{protein} and {hard,veg,leaves,beans,eggs:1}|{protein}|{hard,veg,leaves,beans,eggs}][{eggs:if} Soup[{noodles:if} with Noodles]|{noodles:if} Noodle Soup| Soup]"
slots:
  hard: {pick: [carrot, kabocha squash], optional: 0.6, amount: {carrot: 140 g, default: 300 g}}
  veg: {pick: [shiitake, daikon, napa cabbage], optional: 1}
  protein: {pick: [chicken thigh, salmon, tofu, pork tenderloin]}
  noodles: {pick: [udon noodle], optional: {by: course, main: {by: hard, any potato: 0, default: 0.5}}}
  onion: {pick: [leek], amount: {leek: 1, default: 110 g}}
  garlic: {optional: 0, amount: {garlic: 2, default: 1 dose}}
  ginger: {optional: 1}
  chile: {as: seed_heat, amount: 0.5 dose}
  paste: null
  stock: {pick: [dashi], amount: 5 1/2 cup}
  wine: {optional: 1}
  salty: {amount: {by: veg, kimchi: 1 tbsp, default: {by: protein, any deli, any cured, any smoked_sausage: 1 1/2 tbsp, default: 2 1/2 tbsp}}}
  sweet: mirin
  last: {amount: 1 tsp}
  pepper: {pick: [shichimi togarashi]}
