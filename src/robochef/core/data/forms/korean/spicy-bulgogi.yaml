extends: bulgogi
aka: [bulgogi, jeyuk bokkeum, dak galbi, dakgalbi, spicy pork, stir fry]
title: "Spicy Korean [{protein:=beef:if}Beef|{protein}][ and {veg:seed:1}] [{protein:=any shellfish, any tofu:if}Stir-Fry|Bulgogi]"
slots:
  protein: {pick: [pork tenderloin, chicken thigh, squid], accept: [_quick_meat, any mince, any tofu, any shellfish]}
  pear: {optional: 0}
  paste: {pick: [gochujang], optional: null, amount: 3 tbsp, quiet: true}
  flakes: {optional: 1, amount: {gochugaru: 1 tbsp, default: 1 dose}}
  soy: {amount: 2 tbsp}
  sweet: {amount: 1 tbsp}
  mirin: {optional: 1, amount: 2 tbsp}
  sesame: {amount: 1 tbsp}
  veg: {pick: [cabbage, carrot, zucchini], optional: 1, count: 1-2, each: true, star: true}
  kimchi: {optional: 0}
