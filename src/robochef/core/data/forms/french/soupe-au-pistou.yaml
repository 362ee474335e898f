extends: caldo
aka: [provencal soup, pistou soup, garbure]
cuisines: [french]
title: "{spices:if}{onion,base:if}Provençal [{protein:1} and {hard,cobs,mushrooms,veg,leaves,beans:1}|{protein}|{hard,cobs,mushrooms,veg,leaves,beans}] Soup[{herbs:=pesto:if} with Pistou]"
slots:
  hard: {pick: [yukon gold potato, carrot], reject: [_not_european_vegetable]}
  leaves: {reject: [_not_european_vegetable]}
  beans: {pick: [white bean], optional: 1}
  veg: {pick: [zucchini, green bean], reject: [_not_european_vegetable, any mushroom], count: 1-2, optional: 1}
  protein: {optional: 0}
  noodles: {quiet: false}
  oil: med_oil
  onion: {as: med_onion, pick: [leek]}
  base: {pick: [fennel, celery], optional: 1, amount: 140 g, cut: diced, quiet: true}
  spices: {pick: [herbes de provence], accept: [thyme, rosemary], count: 1, amount: 2 tsp}
  paste: {pick: null, optional: 0}
  tomato: {pick: [tomato], amount: {any tomato: 340 g, default: 411 g}}
  last: {pick: [lemon juice], accept: [red wine vinegar], amount: 2 tsp}
  herbs: {pick: {by: protein, fish, shellfish: [pesto], default: [pesto, gruyere]}, accept: [parmesan, goat cheese, basil, parsley, tarragon, chive, olive], amount: {pesto: 1/3 cup, gruyere: 60 g, default: 1 dose}, quiet: true}
  bread: {pick: [baguette], accept: [country bread], amount: 180 g}
