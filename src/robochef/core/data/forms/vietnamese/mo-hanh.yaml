extends: ginger-scallion-sauce
aka: [scallion oil]
cuisines: [vietnamese]
title: "Vietnamese Sizzled {herbs} Sauce"
slots:
  aromatics: {pick: [shallot, garlic], accept: [ginger, lemongrass], count: 2, each: true, amount: {garlic: 2, shallot: 1, default: 0.7 dose}}
  herbs: {accept: [cilantro, chive, garlic chive, parsley, basil, thai basil, mint, dill]}
  sweet: {amount: 2 tsp}
  oil: {amount: 1/4 cup}
  salty: {as: fish_sauce, amount: 1 1/2 tbsp}
  sesame: {optional: 0}
