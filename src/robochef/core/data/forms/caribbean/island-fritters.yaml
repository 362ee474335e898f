extends: boulettes
aka: [bajan fish cakes, caribbean fish cakes]
cuisines: [caribbean]
title: "Caribbean {extra,veg,base} Fritters"
slots:
  base: {pick: [sweet potato, russet potato]}
  extra: {pick: [crab, smoked mackerel]}
  veg: {pick: [corn, spinach]}
  chile: island_chile
  spices: {pick: [thyme, allspice], accept: [curry powder, jerk seasoning, paprika, smoked paprika, cumin, ground coriander, turmeric], optional: 1, count: 2, room: 3, each: true,
      amount: {allspice: 1/4 tsp, thyme, curry powder, jerk seasoning: 2 tsp, default: 1 tsp}, quiet: true}
  sour: {pick: [lime juice], accept: [lemon juice]}
  herb: {pick: [cilantro], accept: [parsley]}
  chutney: {pick: [mango chutney], accept: [tamarind chutney, fruit salsa]}
