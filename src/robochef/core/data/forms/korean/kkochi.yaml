extends: yakitori
aka: [dak kkochi, korean skewers, skewers]
cuisines: [korean]
title: "Spicy Korean {protein}[ and {veg:1}] Skewers"
slots:
  salty: {accept: [], amount: 2 tbsp}
  paste: {pick: [gochujang], optional: null, amount: 2 tbsp, quiet: true}
  mirin: {amount: 2 tbsp}
  wine: [water, 1/4 cup]
  sweet: {pick: [honey, brown sugar], amount: 2 tbsp}
  aromatics: {pick: [garlic], accept: [ginger], optional: 1}
  oil: {pick: [sesame oil]}
  topping: {pick: [sesame seed], accept: [chive, cilantro, parsley, peanut]}
