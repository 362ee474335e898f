extends: empanadas
aka: [chaussons, friands, savory turnovers]
cuisines: [french]
title: "[{meat,ready:1} and {hard,veg,beans:1}|{meat,ready}|{hard,veg,beans:1} and {cheese:1}|{hard,veg,beans}] Feuilletés"
slots:
  onion: {pick: [shallot], amount: 50 g}
  ready: {pick: [ham], exact: true, optional: 0.35}
  veg: {pick: [cremini mushroom, leek, spinach], accept: [_quick_vegetable, _greens, apple, leek], optional: {by: hard, none: 1}}
  meat: {optional: 0}
  oil: {as: butter, accept: [_cooking_fat]}
  chile: {optional: 0}
  spices: {pick: [thyme, dijon mustard], amount: 2 tsp}
  sauce: {pick: [creme fraiche], accept: [cream, white wine], amount: 1/4 cup}
  cheese: {pick: [gruyere, goat cheese]}
  fresh: {pick: [chive, tarragon]}
  pastry: {pick: [puff pastry], accept: [pie crust]}
  dip: null
