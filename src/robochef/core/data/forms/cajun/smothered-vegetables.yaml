extends: calabacitas
aka: [smothered okra, smothered cabbage, smothered potatoes]
cuisines: [cajun]
title: "{onion,garlic,spices,chile:if}Cajun Smothered {hard,mushrooms,veg:plural}[ with {meat}]"
slots:
  veg: {pick: [okra, cabbage, green bean], count: 1}
  meat: {pick: [andouille, bacon], accept: [ham, smoked sausage, kielbasa], exact: true, optional: 0.7}
  oil: {as: butter, accept: [_cooking_fat], amount: {by: meat, none: 2 tbsp, default: 1 tbsp}}
  onion: med_onion
  chile: {as: trinity_pepper, pick: [green bell pepper, celery], count: 2, amount: 140 g}
  spices: {pick: [cajun seasoning, dried thyme], amount: {cajun seasoning: 2 tsp, default: 1/2 tsp}}
  tomato: {optional: {by: veg, okra, eggplant, zucchini, yellow squash: 1}}
  liquid: {pick: [chicken stock], otherwise: [water], optional: 1, amount: {by: veg, green bean, any hardy_leaf: 1 cup, default: 1/2 cup}}
  sour: {pick: [hot sauce], amount: 1 tsp}
  cheese: null
  herb: green_tops
  salt: {as: salt, amount: {by: meat, none: 1/2 tsp, default: 1/8 tsp}}
