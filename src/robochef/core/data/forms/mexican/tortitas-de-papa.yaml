extends: boulettes
aka: [tortitas, mexican potato cakes]
cuisines: [mexican]
title: "{chile:if}Mexican [{extra,veg:1} and {base:1}|{base}] Tortitas"
slots:
  extra: {pick: [queso fresco], accept: [queso fresco, cotija, monterey jack, any canned_bean, tuna, cooked shrimp, crab, any cooked_meat, ham], optional: 1,
          amount: {queso fresco, cotija, monterey jack: 115 g, any canned_bean, any canned_fish: 1 can, default: 170 g}}
  chile: mex_chile
  spices: {pick: [cumin], accept: [chili powder, dried oregano, ground coriander], optional: 1, room: 2, each: true, amount: 3/4 tsp, quiet: true}
  sour: {pick: [lime juice], accept: [lemon juice]}
  herb: {pick: [cilantro], accept: [parsley]}
  chutney: {pick: [salsa verde], otherwise: [salsa], accept: [salsa, crema, sour cream, guacamole, pico de gallo]}
