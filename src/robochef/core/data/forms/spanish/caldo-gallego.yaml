extends: caldo
aka: [spanish soup, galician soup]
cuisines: [spanish]
title: "{spices:if}{onion,base:if}Spanish [{protein:1} and {hard,cobs,mushrooms,veg,leaves,beans:1}|{protein}|{hard,cobs,mushrooms,veg,leaves,beans}] Soup[ with {bacon}]"
slots:
  hard: {pick: [yukon gold potato], reject: [_not_european_vegetable]}
  leaves: {pick: [kale, chard], reject: [_not_european_vegetable], optional: 0.6}
  beans: {pick: [white bean, chickpea], optional: 0.7}
  veg: {pick: [savoy cabbage, green bean], reject: [_not_european_vegetable, any mushroom]}
  protein: {optional: 0}
  noodles: {quiet: false}
  oil: {as: med_oil, amount: 2 tbsp}
  bacon: {pick: [chorizo], exact: true, optional: {by: protein, any sausage, any smoked_sausage, any deli: 0, default: 1}, amount: 115 g}
  onion: med_onion
  spices: {pick: [smoked paprika], accept: [paprika, saffron], count: 1, amount: {saffron: 1 pinch, default: 2 tsp}}
  paste: {pick: null, optional: 0}
  tomato: {pick: [tomato], amount: 250 g, cut: {any tomato: finely chopped}}
  last: {pick: [sherry vinegar], accept: [lemon juice, sherry], amount: 2 tsp}
  herbs: {pick: [parsley], accept: [mint, basil, manchego, sliced almond, prosciutto], count: 1}
  bread: {pick: [country bread], accept: [baguette], amount: 180 g}
