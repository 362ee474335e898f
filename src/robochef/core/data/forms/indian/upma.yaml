extends: poha
family: porridge
aka: [rava upma, uppittu]
title: "[{veg} ]Upma"
slots:
  base: {pick: [semolina], amount: 1 cup, size: 0.15}
  oil: {pick: [ghee], otherwise: [vegetable oil]}
  nuts: {pick: [cashew], accept: [peanut]}
  ginger: {optional: 1}
  veg: {pick: [carrot, pea, green bean]}
  turmeric: {optional: 0}
  water: [water, 3 cup]
  topping: {optional: 0}
