extends: huevos-a-la-mexicana
aka: [spanish scrambled eggs]
cuisines: [spanish]
title: "{garlic:if}{spices:if}Revuelto (Spanish Scrambled Eggs)[ with {seafood,ready,hard,veg,greens,beans,meat:plural}]"
slots:
  meat: {pick: [prosciutto, chorizo], optional: {by: ready, none: {by: seafood, none: 0.8}}}
  veg: {pick: [asparagus, cremini mushroom], reject: [_not_european_vegetable], optional: {by: hard, none: {by: greens, none: 1}}}
  oil: {as: med_oil, amount: {by: meat, none, any deli: 3 tbsp, default: 1 tbsp}}
  onion: {pick: [scallion], optional: 0}
  chile: {optional: 0}
  garlic: {optional: 1, amount: {garlic: 3, default: 1 dose}, cut: {garlic: thinly sliced}}
  spices: {pick: [smoked paprika], accept: [paprika], optional: 1}
  tomato: {optional: 0, quiet: false}
  cheese: {pick: [manchego], optional: {by: seafood, none: 0.6}}
  toppings: {optional: 0}
  fresh: {pick: [parsley]}
  bread: {as: crusty_bread, prep: toasted}
