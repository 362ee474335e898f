extends: boulettes
aka: [fishcakes, rissoles]
cuisines: [british]
title: "{sour:if}English [{extra,veg:1} and {base:1}|{base}] Cakes"
slots:
  extra: {pick: [canned salmon, ham, cheddar], accept: [cheddar, corned beef, smoked mackerel, crab, tuna, cooked salmon, cooked shrimp, any cooked_meat], amount: {cheddar: 100 g, any canned_fish: 1 can, default: 170 g}}
  veg: {pick: [pea, cabbage]}
  ginger: {optional: 0}
  chile: {pick: [cayenne], optional: 0, amount: 0.5 dose}
  spices: {pick: [black pepper], accept: [curry powder, nutmeg, paprika, thyme, sage], optional: 1, room: 2, each: true, amount: 0.6 dose, quiet: true}
  sour: {pick: [english mustard], otherwise: [whole-grain mustard, lemon juice], accept: [whole-grain mustard, horseradish, lemon juice, worcestershire sauce]}
  chutney: {pick: {by: extra, fish, shellfish: [tartar sauce], default: [onion marmalade]}, accept: [tartar sauce, sour cream, ploughman's pickle, ketchup], amount: 1/3 cup}
