extends: stir-fry
aka: [kung pao chicken, gong bao, sichuan, szechuan, stir fry]
title: "Kung Pao [{protein:=beef:if}Beef|{protein}|{veg:1}]"
slots:
  protein: {pick: [chicken thigh, shrimp, tofu], cut: {any poultry_cut, any chop: cut into 3/4-inch cubes},
      size: {any poultry_cut, any chop: 0.85, any steak: thin, any shellfish: 0.8}}
  veg: {pick: [red bell pepper, celery, zucchini], count: 1, star: false, amount: {by: protein, none: 600 g, default: 200 g},
      cut: {bell pepper, zucchini, celery, carrot: diced}}
  chile: {pick: [dried red chile], optional: null, amount: {dried red chile: 6-8, default: 1 dose},
      cut: {dried red chile: snipped in half and seeds shaken out}, quiet: true}
  spice: {pick: [sichuan peppercorn], optional: 1}
  savory: {pick: [dark soy sauce], reject: [balsamic glaze, barbecue sauce, steak sauce, pad thai sauce, tonkatsu sauce, teriyaki sauce, ketchup]}
  sharp: {pick: [black vinegar], optional: 1, amount: 1 1/2 tbsp}
  sweet: {amount: 1 tbsp}
  liquid: {amount: 1/4 cup}
  crunch: {pick: [peanut, cashew], optional: 1, amount: {sesame seed: 1 tbsp, default: 1/2 cup}, cut: ""}
