extends: garlic-greens
aka: [pad pak ruam, thai vegetables, stir-fried vegetables]
cuisines: [thai]
title: "Thai Stir-Fried {veg:plural}[ with {protein,topping:plural}]"
slots:
  veg: {pick: [water spinach, green bean, japanese eggplant, chinese broccoli]}
  ginger: {accept: [lemongrass, galangal], optional: 0}
  chile: {pick: [thai chile], optional: 1}
  sauce: {as: fish_sauce, accept: [soy sauce], amount: 1 tbsp}
  wine: {pick: [water], amount: {water, any stock: 2 tbsp, default: 1 tbsp}}
  sweet: {pick: [palm sugar], amount: 1 tsp}
  sesame: {optional: 0}
  topping: {pick: [thai basil], optional: 1}
