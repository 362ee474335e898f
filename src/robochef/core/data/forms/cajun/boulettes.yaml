extends: tikki
aka: [cajun fish cakes, creole croquettes]
cuisines: [cajun]
title: "Cajun {extra,veg,base} Croquettes"
slots:
  base: {prep: peeled and cut into chunks}
  extra: {pick: [crab, cooked shrimp, crawfish], accept: [any canned_bean, tuna, canned salmon, cooked salmon, any cooked_meat, ham], optional: {by: course, side: 0, default: 0.8},
      cut: {any cooked_meat, cooked shrimp, crawfish, ham: finely chopped}}
  veg: {pick: [corn]}
  onion: {pick: [scallion], optional: 1}
  ginger: {pick: [garlic], accept: [celery], optional: 1, amount: {garlic: 1, celery: 1}, cut: minced}
  chile: cajun_heat
  spices: cajun_spice
  sour: {pick: [creole mustard], accept: [dijon mustard, lemon juice], amount: 2 tsp}
  herb: {pick: [parsley], accept: [chive, dill]}
  binder: {pick: [panko], accept: [any crumb, cornstarch]}
  chutney: {pick: [remoulade], otherwise: [sour cream], accept: [tartar sauce, sour cream], count: 1, amount: 1/2 cup}
