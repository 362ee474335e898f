extends: tigania
aka: [jamaican pepper shrimp]
means: {pepper shrimp: [shrimp], jamaican pepper shrimp: [shrimp]}
cuisines: [caribbean]
title: "{chile:if}{spice:if}Jamaican Peppered {protein:plural:1}"
slots:
  protein: {pick: [shrimp]}
  veg: {pick: [red bell pepper], reject: [_not_american_vegetable, eggplant]}
  oil: {pick: [vegetable oil]}
  herb: {pick: [thyme], amount: 0.7 dose}
  spice: {pick: [allspice, paprika], accept: [jerk seasoning, ginger, curry powder], optional: 1, count: 2, each: true, amount: {allspice: 1/4 tsp, default: 1 1/2 tsp}}
  chile: island_chile
  wine: {pick: [chicken stock], accept: [any stock, pineapple juice, orange juice, beer]}
  sauce: {optional: 0}
  butter: {pick: [butter], optional: 1}
  sour: {pick: [lime juice], accept: [lemon juice, white vinegar]}
  topping: {pick: [mango], accept: [pineapple, avocado], optional: 0, amount: 140 g}
  fresh: {pick: [scallion]}
