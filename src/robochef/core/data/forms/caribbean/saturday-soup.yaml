extends: caldo
aka: [jamaican soup, caribbean soup, pepperpot soup]
cuisines: [caribbean]
title: "{spices:if}{onion,base:if}Jamaican [{protein:1} and {hard,cobs,mushrooms,veg,leaves,beans:1}|{protein}|{hard,cobs,mushrooms,veg,leaves,beans}] Soup[ with {noodles}]"
slots:
  hard: {pick: [pumpkin, sweet potato], optional: 1, amount: {carrot: 225 g, default: 500 g}}
  beans: {pick: [kidney bean, pigeon pea]}
  veg: {pick: {by: cobs, none: [corn, okra, chayote], default: [okra, chayote]}}
  protein: {pick: [chicken thigh, beef chuck, snapper]}
  onion: med_onion
  chile: island_chile
  spices: {pick: [thyme, allspice], accept: [ginger, dried thyme, curry powder, turmeric], amount: {thyme, ginger: 1 tbsp, allspice: 1/2 tsp, default: 1 tsp}}
  stock: {amount: 4 cup}
  paste: {pick: null, accept: [tomato paste], optional: 0}
  tomato: {optional: 0, quiet: false}
  cream: {pick: [coconut milk], accept: [coconut cream], exact: true, optional: 1, amount: {coconut cream: 1 cup, default: 1 can}, quiet: true}
  herbs: {pick: [scallion], accept: [cilantro, parsley, avocado], count: 1, amount: {scallion: 3, avocado: 1, default: 1 dose}}
  bread: {pick: null, accept: [roti, country bread], optional: 0, amount: 4}
