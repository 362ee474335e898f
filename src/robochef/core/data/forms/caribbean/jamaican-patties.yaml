extends: empanadas
aka: [beef patties, jamaican patty, pastelillos]
cuisines: [caribbean]
title: "Jamaican [{meat,ready:1} and {hard,veg,beans:1}|{meat,ready}|{hard,veg,beans:1} and {cheese:1}|{hard,veg,beans}] Patties"
slots:
  onion: {pick: [onion]}
  veg: {pick: [spinach, cabbage], optional: {by: ready, none: {by: hard, none: 0.3}, default: 1}}
  meat: {pick: [ground beef, ground chicken], accept: [any mince, _quick_meat], amount: {by: veg, none: 340 g, default: 225 g}}
  chile: island_chile
  spices: {pick: [jamaican curry powder, thyme, allspice], count: 3, amount: {allspice: 1/2 tsp, default: 2 tsp}}
  sauce: {pick: {by: meat, beef: [beef stock], default: [coconut milk]}}
  cheese: {optional: 0}
  fresh: {pick: [scallion], amount: {scallion: 3, default: 0.7 dose}}
  dip: {pick: [mango chutney], accept: [hot sauce], amount: {hot sauce: 2 tbsp, default: 1/3 cup}}
