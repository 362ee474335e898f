extends: khai-krata
aka: [berber omelet, berber eggs, moroccan eggs, bid w maticha]
cuisines: [moroccan]
title: "{spices:if}Moroccan Egg Tagine with {meat,ready,hard,veg,leaves,beans,tomato:plural}"
salt: 0.65
slots:
  meat: {pick: [merguez], optional: {by: ready, none: {by: beans, none: {by: hard, none: 0.3}}}}
  leaves: {accept: [_greens, arugula]}
  veg: {pick: [green bell pepper, zucchini], accept: [_quick_vegetable, leek, artichoke heart], reject: [_not_european_vegetable, okra]}
  tomato: {pick: [tomato], accept: [any tomato, any canned_tomato], optional: 1, amount: {cherry tomato: 280 g, default: 400 g}, cut: {cherry tomato: halved, any tomato: finely chopped}}
  oil: {pick: [olive oil]}
  onion: {pick: [red onion], amount: 140 g}
  garlic: {accept: [ginger]}
  chile: {as: med_chile, pick: [harissa], accept: [any chile_powder, any fresh_chile], optional: 1, amount: {harissa: 2 tsp, default: 0.6 dose}}
  spices: {as: souk_spices, pick: [cumin, paprika, turmeric], accept: [_souk_spice, thyme, dried oregano], count: 3, amount: {cumin, paprika: 1 tsp, default: 0.5 dose}}
  salty: {as: salt, amount: {by: meat, any cured, any sausage, any smoked_sausage: 1/4 tsp, default: 1/2 tsp}, divided: false}
  sweet: {pick: [green olive], accept: [olive, preserved lemon], amount: {preserved lemon: 1 tbsp, default: 1/4 cup}}
  cheese: {accept: [_cheese]}
  pepper: {pick: [black pepper]}
  herbs: {pick: [cilantro, parsley], accept: [mint, dill, basil, chive, scallion, avocado]}
  bread: {pick: [flatbread], accept: [any bread, pita, roll, english muffin, any tortilla]}
  dip: {accept: [yogurt, sour cream], reject: [flavored yogurt], optional: 0, amount: 1/2 cup}
