extends: country-gravy
aka: [crawfish sauce, cajun gravy]
cuisines: [cajun]
title: "{spice:if}Cajun Cream Sauce[ with {ready,meat,veg,greens:plural}]"
slots:
  ready: {pick: [crawfish], optional: 0.25}
  meat: {pick: [andouille], optional: {by: ready, none: 0.5}}
  bell: {pick: [green bell pepper, celery], optional: 1, count: 2, amount: 110 g}
  garlic: {optional: 1}
  spice: {pick: [cajun seasoning], accept: [old bay seasoning], amount: {cajun seasoning: 2 tsp, default: 0.5 dose}, quiet: true}
  flour: {amount: {cornstarch: 1 tbsp, default: 2 tbsp}}
  stock: {otherwise: [water], optional: 1}
  milk: {pick: [half-and-half], otherwise: [oat milk], amount: 1 cup}
  sharp: {amount: {hot sauce: 1 tsp, caper: 2 tbsp, default: 2 tsp}}
  fresh: {pick: [scallion], optional: 1}
  pepper: {amount: 1/4 tsp}
