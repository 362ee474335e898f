extends: char-siu
aka: [thai wings, thai barbecue chicken, thai ribs]
cuisines: [thai]
title: "Sticky Thai {protein:plural}[ with {roots,veg:plural}]"
slots:
  protein: {pick: {by: course, appetizer: [chicken wing], default: [bone-in chicken thigh, chicken drumstick, salmon]}}
  aromatics: {pick: [garlic, lemongrass], accept: [ginger, galangal, shallot, lime zest]}
  spice: {pick: [ground coriander, white pepper], accept: [turmeric, black pepper, curry powder], count: 2, each: true, amount: {ground coriander: 1 tsp, default: 1/2 tsp}}
  marinade: {as: fish_sauce, accept: [soy sauce]}
  wine: {pick: [coconut milk], accept: [], amount: 1/4 cup}
  paste: {pick: [sweet chili sauce], accept: [], amount: 1/4 cup}
  sweet: {optional: 0, amount: 1 tbsp}
  sour: {as: fresh_lime, amount: 1 tbsp}
  chile: {as: thai_chile, amount: 0.5 dose}
  sesame: {optional: 0}
  topping: {pick: [cilantro, thai basil], accept: [basil, mint, scallion, peanut]}
