extends: tom-yum
aka: [vietnamese sour soup, sweet and sour soup, vietnamese soup]
courses: [soup, main]
cuisines: [vietnamese]
title: "Vietnamese Sweet-and-Sour [{protein}|{veg:1}] Soup"
slots:
  protein: {pick: [catfish, shrimp, salmon]}
  veg: {pick: [okra, bean sprout, celery], count: 2, size: {celery, okra: 0.4}}
  tomato: {pick: [tomato], optional: 1, amount: 250 g, cut: {tomato: cut into wedges}}
  stock: {pick: [water], amount: {water: 5 1/2 cup, default: 3 cup}}
  fish: {amount: 3 tbsp}
  lemongrass: {optional: 0, amount: 2}
  galangal: {optional: 0}
  leaves: null
  chile: {pick: [red chile], amount: 1 dose}
  onion: {pick: [garlic], accept: [shallot, onion], optional: 1}
  paste: {pick: [pineapple], accept: [canned pineapple], optional: 1, amount: 1 1/2 cup}
  coconut: null
  sweet: {pick: [sugar], optional: null, amount: 2 tbsp}
  sour: {pick: [tamarind paste], accept: [lime juice], amount: 3 tbsp}
  herb: {pick: [cilantro, scallion], accept: [dill, mint, thai basil, culantro], count: 2}
