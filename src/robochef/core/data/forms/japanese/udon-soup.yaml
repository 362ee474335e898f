extends: ramen
aka: [kake udon, noodle soup, noodles]
title: "[{noodles:=egg noodle, wheat noodle, somen noodle:if}Japanese ][{protein:=beef:if}Beef |{protein} ][{noodles:=rice noodle, rice vermicelli:if}Japanese Noodle|{noodles:=soba noodle:if}Soba|{noodles:=udon noodle, fresh udon noodle:if}Udon|Noodle] Soup[ with {veg:plural}]"
slots:
  noodles: {pick: [fresh udon noodle, soba noodle], accept: [udon noodle, somen noodle, egg noodle, wheat noodle]}
  protein: {pick: [chicken thigh, rib eye steak, shrimp, fried tofu], quiet: true}
  garlic: {optional: 0}
  ginger: {optional: 0.4, amount: 2 tsp}
  chile: {optional: 0}
  stock: {pick: [dashi], accept: [chicken stock, vegetable stock], amount: 6 cup}
  soy: {amount: {by: miso, none: 1/4 cup, default: 2 tsp}}
  dashi: {as: cooks_sugar}
  miso: {optional: 0}
  mirin: {amount: 3 tbsp}
  veg: {pick: [shiitake, spinach, napa cabbage, snow pea]}
  eggs: {optional: 0.2}
  sesame: {optional: 0}
  topping: {pick: [shichimi togarashi], accept: [nori, sesame seed, bonito flake], amount: 0.6 dose}
