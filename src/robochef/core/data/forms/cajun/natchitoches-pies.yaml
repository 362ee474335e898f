extends: empanadas
aka: [natchitoches meat pies, crawfish pies]
cuisines: [cajun]
title: "Louisiana [{meat,ready,hard,beans}|{veg}] Hand Pies"
slots:
  onion: {pick: [onion]}
  veg: {pick: [green bell pepper, celery], optional: 1, count: 2, amount: 170 g}
  meat: {pick: [ground beef, ground pork]}
  chile: {optional: 0}
  spices: {pick: [cajun seasoning, worcestershire sauce], amount: 2 tsp}
  sauce: {pick: [chicken stock], amount: 1/3 cup}
  cheese: {pick: [pepper jack], optional: {by: meat, none: {by: ready, none: 1}}}
  fresh: {pick: [scallion], amount: {scallion: 3, default: 0.7 dose}}
  dip: {pick: [remoulade]}
  salt: {amount: 1/8 tsp}
