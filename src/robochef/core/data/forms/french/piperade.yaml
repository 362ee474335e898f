extends: uova-in-purgatorio
aka: [basque eggs, eggs piperade]
cuisines: [french]
title: "{bell,veg:if}{garlic:if}Eggs Piperade[ with {meat,ready,seafood,hard,veg,greens,beans:plural}]"
slots:
  meat: {pick: [prosciutto], optional: {by: ready, none: {by: seafood, none: 0.7}}, amount: {prosciutto: 60 g, any cured, chorizo: 100 g, default: 170 g}}
  onion: {amount: 170 g, cut: thinly sliced}
  bell: {pick: [red bell pepper, green bell pepper], optional: 1, count: 2, amount: 300 g, cut: cut into thin strips}
  chile: {pick: [espelette pepper]}
  spices: {pick: [thyme], optional: 1, amount: 2 tsp}
  tomato: {pick: [tomato], amount: {any tomato: 560 g, marinara sauce: 1 1/2 cup, default: 411 g}}
  cheese: {optional: 0}
  fresh: {pick: [parsley]}
  bread: {pick: [baguette]}
