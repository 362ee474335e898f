extends: verdure-gratinate
aka: [tian, persillade]
cuisines: [french]
title: "{crumbs:if}{garlic:if}{herb:if}Provençal {veg:plural} with Garlic Crumbs"
slots:
  veg: {pick: [plum tomato, zucchini, cremini mushroom]}
  herb: {pick: [herbes de provence]}
  garlic: {amount: {garlic: 3, default: 1 dose}}
  cheese: {pick: [gruyere], optional: 0.4}
  fresh: {amount: 1/4 cup}
