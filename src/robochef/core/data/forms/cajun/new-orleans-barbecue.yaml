extends: tigania
aka: [new orleans barbecue shrimp, nola shrimp]
cuisines: [cajun]
title: "{spice:if}{sauce:if}New Orleans Pepper-Butter {protein:plural:1}"
slots:
  protein: {pick: [shrimp]}
  veg: {optional: 0, reject: [_not_american_vegetable, eggplant]}
  oil: {pick: [vegetable oil], amount: 1 tbsp}
  herb: {pick: [rosemary], amount: 0.4 dose}
  spice: {pick: [cajun seasoning], accept: [old bay seasoning, paprika, smoked paprika], optional: 1, amount: 1 1/2 tsp}
  wine: {pick: [beer], accept: [white wine, any stock]}
  sauce: {pick: [worcestershire sauce, hot sauce], accept: [creole mustard], count: 2, amount: {worcestershire sauce: 1 1/2 tbsp, default: 1 tsp}}
  butter: {pick: [butter], accept: [], optional: 1, amount: 1/4 cup}
  topping: null
  fresh: {pick: [scallion, parsley]}
  bread: {pick: [baguette]}
  salt: {amount: 1 pinch}
