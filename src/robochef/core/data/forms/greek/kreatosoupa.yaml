extends: caldo
aka: [greek soup, psarosoupa, kakavia, hortosoupa]
cuisines: [greek]
title: "{spices:if}{onion,base:if}Greek [{protein:1} and {hard,cobs,mushrooms,veg,leaves,beans:1}|{protein}|{hard,cobs,mushrooms,veg,leaves,beans}] Soup[ with {last}]"
slots:
  hard: {pick: [yukon gold potato], reject: [_not_european_vegetable], optional: 1}
  leaves: {reject: [_not_european_vegetable]}
  beans: {pick: [chickpea, butter bean], optional: 0.4}
  veg: {pick: [zucchini], reject: [_not_european_vegetable, any mushroom], optional: 0.5}
  protein: {pick: [lamb shoulder, chicken thigh, cod]}
  noodles: {quiet: false}
  oil: {as: med_oil, amount: {by: protein, any tough_cut, any mince, any sausage: 1 tbsp, default: 1/4 cup}}
  onion: med_onion
  base: {pick: [carrot, celery], optional: 1, count: 2, each: true, amount: 2, cut: sliced, quiet: true}
  spices: {pick: [dried oregano], accept: [oregano, thyme], count: 1, amount: 2 tsp}
  paste: {pick: null, optional: 0}
  tomato: {optional: 0, quiet: false}
  last: {pick: [lemon juice], accept: [], amount: 1/4 cup}
  herbs: {pick: {by: protein, fish, shellfish: [dill], default: [dill, feta]}, accept: [parsley, mint, scallion, olive, greek yogurt], amount: {feta: 85 g, default: 1 dose}}
  bread: {pick: [country bread], accept: [pita], amount: {pita: 4, default: 180 g}}
