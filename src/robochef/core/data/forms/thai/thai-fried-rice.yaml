extends: fried-rice
aka: [khao pad, pineapple fried rice]
cuisines: [thai]
title: "Thai [{fruit} ]Fried Rice[ with {protein:plural}]"
slots:
  protein: {pick: [shrimp, chicken thigh, crab]}
  onion: {pick: [shallot], optional: 1}
  veg: {pick: [red bell pepper, chinese broccoli, green bean], count: 1, amount: 170 g}
  ginger: {accept: [lemongrass, red curry paste, green curry paste], optional: 0, amount: 0.5 dose}
  chile: {as: thai_chile}
  soy: {as: fish_sauce}
  savory: {pick: [oyster sauce, soy sauce], optional: 1}
  sweet: {optional: 1}
  fruit: {pick: [pineapple], optional: 0.4, star: true}
  sesame: null
  topping: {pick: [thai basil, cilantro], optional: 1, count: 1-2}
  lime: {pick: [lime], optional: 1}
