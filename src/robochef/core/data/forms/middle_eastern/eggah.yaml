extends: masala-omelet
aka: [ejjeh, ijjeh, lebanese omelet, herb omelet]
cuisines: [middle_eastern]
title: "{spices:if}Lebanese Herb Omelet[ with {meat,ready,hard,veg,leaves,beans,cheese:plural}]"
slots:
  veg: {pick: [zucchini], optional: {by: meat, none: {by: hard, none: 0.5}}}
  tomato: {optional: 0}
  cheese: {pick: [feta], optional: {by: meat, none: 0.6}}
  oil: {pick: [olive oil]}
  onion: {pick: [scallion], amount: {scallion: 4, default: 110 g}, cut: {scallion: thinly sliced, default: finely chopped}}
  garlic: {pick: [garlic], accept: [ginger]}
  chile: {pick: [aleppo pepper], optional: 0.7, amount: 0.6 dose}
  spices: {pick: [baharat], accept: [_souk_spice, _cooking_herb], reject: [lavender], count: 1, amount: {baharat: 1 tsp, default: 0.5 dose}}
  herbs: {pick: [parsley, mint], accept: [cilantro, dill, basil, chive], count: 2, room: 3, amount: 1 cup}
  pan_fat: {pick: [olive oil], accept: [butter, ghee]}
  topping: {pick: [sumac], accept: ["za'atar", avocado, olive, pine nut, walnut], amount: {avocado: 1, sumac, "za'atar": 1 tsp, default: 1/4 cup}}
  bread: {pick: [pita]}
  dip: {pick: [labneh], accept: [yogurt, sour cream, hummus, tahini sauce], amount: 1/2 cup}
