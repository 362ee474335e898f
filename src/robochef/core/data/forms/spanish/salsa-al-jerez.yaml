extends: gastrique
aka: [sherry sauce]
cuisines: [spanish]
title: "{vinegar:if}{onion:if}Spanish {fruit,dried,jam}[ and {wine:=sherry}] Sauce[ with {nuts:plural}]"
slots:
  fruit: {pick: [fig, pear, grape]}
  oil: {pick: [olive oil], amount: 2 tbsp}
  onion: {pick: [onion], amount: 110 g}
  garlic: {optional: 1}
  herb: {optional: 0}
  spice: {pick: [cinnamon, smoked paprika], count: 2, optional: 1}
  sugar: {amount: {by: fruit, any tart_fruit: 1/3 cup, default: 1 tbsp}}
  vinegar: {pick: [sherry vinegar], amount: 1 1/2 tbsp}
  wine: {pick: [sherry]}
  butter: null
  nuts: {pick: [sliced almond], optional: 1}
