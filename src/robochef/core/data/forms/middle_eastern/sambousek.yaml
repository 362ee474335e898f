extends: samosas
aka: [sambusak, borek, bourekas, rakakat]
cuisines: [middle_eastern]
title: "{spices:if}[{protein,ready,cheese,beans,base:seed:1} and {veg,leaves,jarred:1}|{protein,ready,leaves,jarred,beans,cheese,base}] Sambousek"
slots:
  leaves: {pick: [spinach], optional: {by: protein, none: {by: ready, none: {by: beans, none: 0.7}}}}
  cheese: {pick: [feta], optional: {by: protein, none: {by: ready, none: {by: beans, none: 1}}}}
  veg: {pick: [zucchini, red bell pepper]}
  oil: {as: med_oil, amount: 1 tbsp}
  aromatics: {pick: [garlic], accept: [ginger], count: 1}
  chile: {pick: [aleppo pepper], optional: 0.6}
  spices: {pick: [baharat, sumac], accept: [_souk_spice, "za'atar", dried mint, dried oregano], count: 2, amount: {baharat, sumac, cumin, paprika: 1 tsp, default: 0.5 dose}}
  bits: {pick: [pine nut], optional: 1, prep: {pine nut: toasted}}
  sour: {pick: {by: protein, any mince: [pomegranate molasses], default: [lemon juice]}, accept: [lemon juice, lime juice, pomegranate molasses]}
  herbs: {pick: [parsley, mint], accept: [cilantro, dill, basil, chive], count: 2}
  brush: {pick: [olive oil], accept: [butter, ghee]}
  seeds: {pick: [sesame seed, nigella seed], optional: 1}
  dip: {pick: [yogurt], accept: [labneh, sour cream, tahini sauce, hummus, tzatziki]}
