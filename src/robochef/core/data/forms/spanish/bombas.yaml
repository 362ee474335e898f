extends: boulettes
aka: [croquetas, spanish croquettes]
cuisines: [spanish]
title: "{spices:if}Spanish [{extra,veg:1} and {base:1}|{base}] Cakes"
slots:
  extra: {pick: [ham, tuna]}
  veg: {pick: [spinach, pea]}
  chile: {pick: [cayenne], optional: 0, amount: 0.5 dose}
  spices: {pick: [smoked paprika], accept: [paprika, cumin, nutmeg], optional: 1, room: 2, each: true, amount: {nutmeg: 1/8 tsp, default: 1 tsp}, quiet: true}
  sour: {pick: [sherry vinegar], accept: [lemon juice], amount: 1 tsp}
  chutney: {pick: [aioli], otherwise: [romesco], accept: [romesco, mayonnaise], amount: 1/3 cup}
