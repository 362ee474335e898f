extends: huevos-a-la-mexicana
aka: [puerto rican eggs, huevos pericos]
cuisines: [caribbean]
title: "{bell:if}{spices:if}Puerto Rican Scrambled Eggs with [{meat,seafood,ready,hard,veg,greens,beans:plural}|Sofrito]"
slots:
  meat: {pick: [smoked sausage]}
  hard: {pick: [plantain], optional: 0}
  oil: {pick: [olive oil]}
  onion: {pick: [onion]}
  bell: {optional: 1, amount: 110 g}
  chile: {as: island_chile, optional: 0}
  garlic: {optional: 1}
  spices: {pick: [sazon, dried oregano], accept: [adobo seasoning], optional: 1, count: 2}
  tomato: {amount: 170 g}
  cheese: {optional: 0}
  toppings: {optional: 1}
  bread: {as: crusty_bread, optional: {by: hard, none: 1}, prep: toasted}
