extends: boulettes
aka: [greek potato fritters]
cuisines: [greek]
title: "{spices:if}{herb:if}Greek [{veg,extra:1} and {base:1}|{base}] Fritters"
slots:
  extra: {pick: [feta], accept: [feta, any canned_bean, tuna, canned salmon, cooked salmon, any cooked_meat], optional: 1, amount: {feta: 115 g, any canned_bean, any canned_fish: 1 can, default: 170 g}}
  veg: {pick: [spinach]}
  chile: {pick: [red pepper flake], optional: 0, amount: 0.5 dose}
  spices: {pick: [dried oregano], accept: [dried mint, cumin, paprika], optional: 1, room: 2, each: true, amount: 1 tsp, quiet: true}
  sour: {pick: [lemon juice], accept: [lemon zest]}
  herb: {pick: [dill, mint], accept: [parsley]}
  chutney: {pick: [tzatziki], otherwise: [hummus], accept: [greek yogurt]}
