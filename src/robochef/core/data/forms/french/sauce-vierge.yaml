extends: ladolemono
aka: [ravigote]
cuisines: [french]
title: "{onion:if}Sauce Vierge with {herbs}"
slots:
  sour: {amount: 2 tbsp}
  herbs: {pick: [basil, chive, tarragon], count: 2, optional: null, each: true, amount: {any woody_herb, tarragon: 2 tsp, default: 3 tbsp}}
  dried: {optional: 0}
  onion: {optional: 1}
  spice: {pick: [ground coriander], optional: 1}
  mustard: {optional: 0}
  sweet: {optional: 0}
  water: {optional: 0}
  raw: {optional: null, amount: 340 g}
