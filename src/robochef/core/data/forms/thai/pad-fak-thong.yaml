extends: kinpira
aka: [thai pumpkin]
cuisines: [thai]
title: "Thai [{paste:=red curry paste:if}Red Curry ]{hard,beans:plural}[{paste:if}| Stir-Fry]"
slots:
  hard: {pick: [kabocha squash, sweet potato]}
  aromatics: {pick: [garlic], accept: [ginger, lemongrass]}
  paste: {pick: [red curry paste], accept: [green curry paste, yellow curry paste], optional: 1, amount: 1 1/2 tbsp}
  salty: {as: fish_sauce, accept: [soy sauce], amount: 1 tbsp}
  wine: {pick: [coconut milk], accept: [], amount: 1/2 cup}
  sweet: {pick: [palm sugar]}
  liquid: {pick: [water], amount: {by: hard, beet: 1 1/4 cup, default: 1/2 cup}}
  last: {as: fresh_lime, amount: 1 tbsp}
  topping: {pick: [thai basil], accept: [basil, cilantro, mint, scallion, peanut, cashew]}
