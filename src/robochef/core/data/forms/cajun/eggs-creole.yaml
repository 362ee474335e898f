extends: uova-in-purgatorio
aka: [creole eggs, cajun eggs]
cuisines: [cajun]
title: "{spices:if}{bell:if}Eggs Creole[ with {seafood,ready,meat,hard,veg,greens,beans:plural}]"
slots:
  meat: {pick: [andouille], optional: {by: ready, none: {by: seafood, none: 0.8}}}
  veg: {reject: [_not_american_vegetable]}
  oil: {as: butter, accept: [_cooking_fat], amount: {by: meat, none, any deli: 2 tbsp, default: 1 tbsp}}
  bell: {pick: [green bell pepper, celery], optional: 1, count: 2, amount: 200 g}
  chile: {as: cajun_heat, optional: 1}
  spices: {pick: [cajun seasoning, dried thyme], optional: 1, count: 2, amount: {cajun seasoning: 2 tsp, default: 1/2 tsp}}
  cheese: {optional: 0}
  fresh: {pick: [scallion]}
  bread: {pick: [baguette], accept: [country bread, bread, biscuit, cornbread, english muffin]}
