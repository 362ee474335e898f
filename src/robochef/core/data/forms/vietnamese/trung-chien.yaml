extends: thai-omelet
aka: [vietnamese omelet]
cuisines: [vietnamese]
title: "Vietnamese [{protein,veg} ]Omelet"
slots:
  white: {pick: [black pepper], amount: 1/2 tsp}
  chile: {optional: 0}
  herb: {pick: [scallion, cilantro]}
  sauce: {pick: [maggi seasoning], accept: [sriracha, chili garlic sauce], amount: 1 tsp}
  cucumber: {optional: 1}
