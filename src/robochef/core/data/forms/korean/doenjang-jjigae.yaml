extends: kimchi-jjigae
aka: [jjigae, korean stew, korean soup, soybean paste stew]
title: "{base} Jjigae with [{protein:=beef:if}Beef[ and {veg:1:plural}]|{protein:plural}[ and {veg:1:plural}]|{veg:plural}]"
slots:
  base: {pick: [doenjang], accept: [miso], amount: 1/4 cup}
  protein: {pick: [sirloin steak, clam, shrimp], optional: 0.7}
  paste: {accept: [], amount: 2 tsp}
  flakes: {amount: {gochugaru: 1 tsp, default: 1 dose}}
  liquid: {amount: 4 cup}
  soy: {optional: 0}
  sweet: {optional: 0}
  veg: {pick: [zucchini, potato, shiitake], optional: 1, count: 2, amount: {any canned_bean: 1 can, any cooking_leaf, any hardy_leaf: 200 g, any mushroom: 250 g, default: 400 g}}
  tofu: {amount: {by: protein, none: 400 g, default: 225 g}}
