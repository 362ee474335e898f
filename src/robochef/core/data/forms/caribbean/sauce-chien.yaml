extends: ladolemono
aka: [green seasoning, caribbean herb sauce]
cuisines: [caribbean]
title: "{chile:if}Sauce Chien (Caribbean {sour:1} and {herbs:1} Sauce)"
slots:
  sour: {pick: [lime juice]}
  herbs: {pick: [parsley, cilantro], accept: [chive, basil, mint, culantro], amount: {any woody_herb, tarragon: 1 tbsp, default: 1/2 cup}}
  dried: {pick: [thyme], amount: {thyme: 2 tsp, default: 1/2 tsp}}
  garlic: {amount: {garlic: 2, default: 1 dose}}
  onion: {pick: [scallion], accept: [shallot, onion], optional: 1, amount: 60 g}
  chile: {as: island_chile}
  spice: {pick: [allspice], optional: 1, amount: {allspice: 1/8 tsp, default: 0.5 dose}}
  mustard: {optional: 0}
  sweet: {optional: 0}
  water: {amount: 3 tbsp}
  oil: {as: neutral_oil, amount: 1/4 cup}
  raw: {accept: [any tomato, cucumber, bell pepper, mango, pineapple], cut: finely diced}
