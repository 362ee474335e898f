extends: empanadas
aka: [tiropitakia, kreatopitakia, kalitsounia]
cuisines: [greek]
title: "Little Greek [{meat,ready:1} and {hard,veg,beans:1}|{meat,ready}|{hard,veg,beans:1} and {cheese:1}|{hard,veg,beans}] Pies"
slots:
  onion: {pick: [onion]}
  veg: {pick: [spinach, zucchini, leek], accept: [_quick_vegetable, _greens, leek]}
  meat: {pick: [ground lamb]}
  oil: {pick: [olive oil], amount: 2 tbsp}
  chile: {optional: 0}
  spices: {pick: {by: meat, none: [dried oregano], default: [dried oregano, cinnamon]}, amount: {cinnamon: 1/4 tsp, default: 1 1/2 tsp}}
  sauce: {pick: [tomato puree], optional: {by: meat, none: 0, default: 1}, amount: 1/4 cup}
  cheese: {pick: [feta], optional: 1, amount: {any hard_cheese: 45 g, default: 140 g}}
  fresh: {pick: [dill, mint]}
  pastry: {pick: [puff pastry], accept: [pie crust]}
  dip: {pick: [tzatziki], accept: [greek yogurt]}
  salt: {amount: 1/8 tsp}
