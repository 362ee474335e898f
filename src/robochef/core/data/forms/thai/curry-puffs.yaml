extends: samosas
aka: [curry puff, karipap]
cuisines: [thai]
title: "{spices:if}Thai [{protein,ready,cheese,beans,base:seed:1} and {veg,leaves,jarred:1}|{protein,ready,veg,leaves,jarred,beans,cheese,base}] Curry Puffs"
slots:
  veg: {pick: [pea, carrot]}
  oil: {as: neutral_oil, amount: 1 tbsp}
  onion: {pick: [shallot]}
  aromatics: {pick: [garlic, lemongrass], accept: [ginger], amount: {garlic: 2, lemongrass: 1, default: 2 tsp}}
  chile: {pick: [yellow curry paste], accept: [red curry paste, green curry paste, any fresh_chile], amount: {any paste: 1 tbsp, default: 0.5 dose}}
  spices: {pick: [curry powder], count: 1, amount: {curry powder: 2 tsp, default: 0.5 dose}}
  sauce: {as: fish_sauce, accept: [soy sauce], amount: 2 tsp}
  sour: {pick: [palm sugar], accept: [sugar], amount: 2 tsp}
  pastry: {pick: [puff pastry], accept: [pie crust], exact: false, amount: 450 g}
  brush: {pick: [coconut milk], accept: [milk], amount: 2 tbsp}
  seeds: {optional: 0}
  dip: {pick: [sweet chili sauce], accept: [peanut sauce, plum sauce], amount: 1/3 cup}
