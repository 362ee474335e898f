extends: huevos-a-la-mexicana
aka: [strapatsada, greek eggs]
cuisines: [greek]
title: "{tomato:if}{spices:if}Kagianas (Greek Tomato Eggs)[ with {meat,seafood,ready,hard,veg,greens,beans,cheese:plural}]"
slots:
  meat: {pick: [smoked sausage], optional: 0}
  veg: {accept: [_quick_vegetable, artichoke heart, roasted red pepper], reject: [_not_european_vegetable]}
  oil: {as: med_oil, amount: {by: meat, none, any deli: 3 tbsp, default: 1 tbsp}}
  onion: {pick: [red onion], optional: 0.5}
  chile: {optional: 0}
  spices: {pick: [dried oregano], accept: [oregano], optional: 1, amount: 1 dose}
  tomato: {pick: [tomato], amount: 340 g}
  cheese: {pick: [feta], optional: 1, amount: {any hard_cheese: 30 g, default: 100 g}}
  toppings: {pick: [kalamata olive], optional: 0.4}
  fresh: {pick: [dill, parsley, mint]}
  bread: {as: crusty_bread, accept: [sourdough bread, bread, pita], amount: {pita: 4, default: 180 g}, prep: toasted}
