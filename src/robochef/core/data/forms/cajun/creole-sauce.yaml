extends: marinara
aka: [sauce piquante, red gravy]
means: {}
cuisines: [cajun]
title: "{spice:if}Creole {tomato:1} Sauce[ with {veg:seed:plural}]"
slots:
  oil: {as: butter, accept: [_cooking_fat], amount: 2 tbsp}
  bacon: {accept: [bacon, andouille, smoked sausage, ham]}
  onion: {optional: 1}
  veg: {pick: [green bell pepper, celery], accept: [any mushroom, bell pepper, carrot, okra, corn, eggplant, zucchini], optional: 1, count: 2, each: true, amount: 120 g, cut: {corn: "", default: finely chopped}}
  chile: {optional: 0}
  herb: cajun_herb
  spice: {as: cajun_spice, amount: 2 tsp}
  bay: {optional: 1}
  sugar: {pick: [worcestershire sauce, hot sauce], optional: 1, count: 2, room: 3, each: true, amount: 1 1/2 tsp, quiet: true}
  fresh: green_tops
  salt: {as: salt, amount: {by: bacon, none: 1/2 tsp, default: 1/4 tsp}}
