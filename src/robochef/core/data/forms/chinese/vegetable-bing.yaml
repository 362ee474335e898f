extends: jeon
aka: [chinese pancake, savory pancake]
cuisines: [chinese]
title: "Chinese Pancakes with {protein,veg:plural}"
slots:
  veg: {pick: [scallion, zucchini, potato]}
  protein: {pick: [shrimp], optional: 0.2}
  eggs: {optional: 1, amount: 2}
  water: [water, 3/4 cup]
  garlic: {pick: [five-spice powder, ginger], accept: [garlic, any fresh_chile, white pepper, cumin, cumin seed, sichuan peppercorn], count: 2, room: 3, each: true}
  vinegar: {pick: [black vinegar]}
  flakes: {pick: [chile oil], accept: [chili crisp, red pepper flake], amount: 0.5 dose}
  seeds: {optional: 0}
