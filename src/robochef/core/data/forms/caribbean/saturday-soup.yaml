extends: caldo
aka: [jamaican soup, caribbean soup, pepperpot soup]
cuisines: [caribbean]
title: "{protein,hard,veg,leaves,beans:if}{onion,garlic,ginger,chile,paste,salty:if}Jamaican [{protein:=beef:if}Beef and {hard,veg,leaves,beans:1}|{protein} and {hard,veg,leaves,beans:1}|{protein}|{hard,veg,leaves,beans}] Soup[{noodles:if} with {noodles}]"
slots:
  hard: {pick: [pumpkin, sweet potato, carrot], optional: 1, count: 2, amount: 500 g}
  beans: {pick: [kidney bean, pigeon pea], accept: [any canned_bean, lentil, split pea, red lentil], reject: []}
  veg: {pick: [corn, okra, chayote], count: 1, optional: {by: leaves, none: 1}}
  protein: {pick: [chicken thigh, beef chuck, snapper]}
  onion: {pick: [onion]}
  ginger: {pick: [thyme, allspice], accept: [ginger, dried thyme, curry powder, turmeric], amount: {thyme, ginger: 1 tbsp, allspice: 1/2 tsp, default: 1 tsp}}
  chile: island_chile
  paste: null
  stock: {amount: 4 cup}
  wine: {pick: [coconut milk], accept: [coconut cream], amount: {coconut cream: 1 cup, default: 1 can}}
  last: {amount: 1 tbsp}
  pepper: {amount: 1/2 tsp}
  herbs: {pick: [scallion], accept: [cilantro, parsley, avocado], count: 1, amount: {scallion: 3, avocado: 1, default: 1 dose}}
