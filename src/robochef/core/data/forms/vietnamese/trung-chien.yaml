extends: thai-omelet
aka: [vietnamese omelet]
cuisines: [vietnamese]
title: "Vietnamese [{protein,veg} ]Omelet"
slots:
  white: {pick: [black pepper], amount: 1/2 tsp}
  chile: {optional: 0}
  herb: {pick: [scallion, cilantro]}
  fry_oil: {amount: 2 tbsp}
  sauce: {pick: [chili garlic sauce], accept: [sriracha, maggi seasoning]}
  cucumber: {optional: 1}
