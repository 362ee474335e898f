extends: gyeran-mari
aka: [japanese omelet, rolled omelet, dashimaki]
cuisines: [japanese]
title: "Tamagoyaki[{bread:if} Sandwiches][ with {protein,veg:plural}]"
slots:
  veg: {pick: [spinach, shiitake], optional: 0.4}
  liquid: {pick: [dashi], otherwise: [water], amount: 1/4 cup}
  seasoning: {pick: [soy sauce, mirin], otherwise: [sugar], accept: [sugar], count: 2, room: 3, amount: {mirin: 1 1/2 tbsp, default: 2 tsp}}
  salt: {amount: {by: liquid, water: 1/2 tsp, default: 1/8 tsp}}
  side: {pick: [daikon], amount: 115 g, cut: {daikon: finely grated}}
