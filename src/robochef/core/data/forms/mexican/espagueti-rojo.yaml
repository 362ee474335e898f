extends: tomato-pasta
aka: [mexican spaghetti, sopa seca, chipotle pasta]
cuisines: [mexican]
title: "{pasta} in Chipotle Sauce[ with {meat,seafood,ready,veg,boiled,bacon:plural}]"
slots:
  meat: {pick: [mexican chorizo, chicken thigh], reject: [_odd_seafood, lamb chop, veal chop, t-bone steak, beef patty, duck breast], optional: {by: seafood, none: {by: ready, none: 0.6}},
         amount: {mexican chorizo: 225 g, any sausage, any tofu: 340 g, default: 450 g}}
  ready: {accept: [tuna, cooked shrimp, crab, cooked chicken, cooked turkey, cooked pork, ham, black bean, pinto bean]}
  bacon: {optional: 0}
  veg: {pick: [poblano, zucchini], optional: {by: meat, none: 1, default: 0.4}}
  pasta: {pick: [spaghetti]}
  onion: mex_onion
  chile: {as: mex_chile, optional: 0}
  brine: {optional: 0}
  anchovy: null
  paste: {pick: [chipotle in adobo], otherwise: [chipotle powder], optional: null, amount: 1 dose}
  herb: {optional: 1}
  spice: {pick: [cumin], accept: [chili powder, ground coriander, smoked paprika, taco seasoning], optional: 1}
  wine: {optional: 0}
  tomato: {pick: [tomato puree], amount: {any tomato: 680 g, default: 2 cup}}
  cream: {pick: [crema], accept: [sour cream, cream, cream cheese], exact: true, optional: 1, amount: 1/3 cup, quiet: true}
  cheese: {pick: [cotija, queso fresco], accept: [parmesan, feta], optional: 1, amount: 40 g}
  salt: {amount: {by: meat, any sausage, mexican chorizo: 1/8 tsp, default: 1/2 tsp}}
  fresh: {pick: [cilantro]}
