extends: country-gravy
aka: [english white sauce]
cuisines: [british]
title: "{fresh:if}Creamy [{meat,ready,veg,greens,cheese:1} and ]{fresh:1} Sauce"
slots:
  meat: {accept: [bacon], pick: [bacon], optional: 0}
  onion: {pick: [shallot], amount: 40 g}
  spice: {pick: [nutmeg], amount: {nutmeg: 1/8 tsp, default: 0.5 dose}}
  flour: {amount: {cornstarch: 4 tsp, default: 2 1/2 tbsp}}
  sharp: {pick: [english mustard, lemon juice], count: 2, amount: {hot sauce: 1/2 tsp, english mustard: 1 tsp, caper: 2 tbsp, default: 2 tsp}}
  fresh: {pick: [parsley], optional: 1, star: true, amount: {parsley: 1/2 cup, default: 3 tbsp}}
  pepper: {amount: 1/4 tsp}
