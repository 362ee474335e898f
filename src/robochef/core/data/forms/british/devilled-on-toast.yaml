extends: tigania
aka: [deviled mushrooms, devilled mushrooms, savoury on toast]
cuisines: [british]
title: "{sauce:if}{chile:if}Deviled {protein:plural:1}"
slots:
  protein: {pick: [cremini mushroom, shrimp, chicken thigh]}
  veg: {optional: 0}
  oil: {pick: [butter]}
  onion: {pick: [shallot], optional: 1, amount: 40 g, cut: minced}
  garlic: {optional: 0}
  herb: {optional: 0, amount: 0.5 dose}
  spice: {pick: [paprika], optional: 1, amount: 1 tsp}
  chile: {pick: [cayenne], optional: 1, amount: {cayenne: 1/8 tsp, default: 0.5 dose}}
  wine: {pick: [sherry], amount: 1/4 cup}
  sauce: {pick: [english mustard, worcestershire sauce], accept: [ketchup, mango chutney, whole-grain mustard], count: 2, room: 3}
  butter: {pick: [cream], accept: [creme fraiche], optional: 1, amount: 1/4 cup}
  sour: {amount: 1 tsp}
  topping: {pick: [watercress], accept: [arugula], optional: 0, amount: 30 g}
  bread: {prep: toasted}
