extends: caldo
aka: [welsh soup, farmhouse soup, winter broth]
cuisines: [british]
title: "{spices:if}{onion,base:if}Farmhouse [{protein:1} and {hard,cobs,mushrooms,veg,leaves,beans:1}|{protein}|{hard,cobs,mushrooms,veg,leaves,beans}] Soup"
slots:
  hard: {pick: [parsnip, rutabaga, yukon gold potato], reject: [_odd_vegetable, taro, plantain, true yam, lotus root, daikon], optional: 1}
  beans: {pick: [barley, butter bean]}
  veg: {pick: [savoy cabbage, pea], optional: 0.6}
  protein: {pick: [lamb shoulder, chicken thigh, ham]}
  noodles: {quiet: false}
  oil: {as: butter, accept: [any butter, any oil]}
  bacon: {pick: [bacon], exact: true, optional: {by: protein, none, chicken, fish: 0.7}}
  onion: {as: med_onion, pick: [leek]}
  base: {pick: [carrot, celery], optional: 1, count: 2, each: true, amount: 2, cut: diced, quiet: true}
  garlic: {optional: 0}
  spices: {pick: [thyme], accept: [sage, rosemary, curry powder], count: 1, amount: 1 tbsp}
  paste: {pick: null, optional: 0}
  tomato: {optional: 0, quiet: false}
  savory: {optional: {by: protein, fish, shellfish: 0, default: 1}}
  last: {pick: [english mustard], accept: [whole-grain mustard, horseradish, lemon juice, cider vinegar], amount: 2 tsp}
  herbs: {pick: {by: protein, fish, shellfish: [parsley], default: [parsley, cheddar]}, accept: [chive, mint, blue cheese], amount: {cheddar, blue cheese: 70 g, default: 1 dose}, quiet: true}
  bread: {pick: [whole wheat bread], accept: [country bread], amount: 4 slice, prep: toasted}
