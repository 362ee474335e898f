family: curry
aka: [palak paneer, saag paneer, saag aloo, palak, spinach curry, curry]
courses: [main]
cuisines: [indian]
title: "{protein} Saag[ with {greens:!spinach, frozen spinach}]"
salt: 0.52
slots:
  greens: {pick: [spinach], accept: [frozen spinach, kale, chard, mustard greens, turnip greens, beet greens, amaranth leaf, fenugreek leaf], room: 2,
      star: true, quiet: true, amount: {fenugreek leaf: 250 g, default: 500 g}}
  protein:
    pick: [paneer, chicken thigh, chickpea, potato]
    accept: [any poultry_cut, shrimp, tofu, any canned_bean, any potato, cauliflower, any mushroom, corn, butternut squash, cooked chicken, cooked lamb]
    reject: [_imitation, _odd_vegetable, duck breast, plantain, enoki]
    star: true
    amount: {any canned_bean: 2 can, paneer, tofu, corn, any cooked_meat: 350 g, default: 500 g}
  oil: {as: indian_oil, pick: [ghee], otherwise: [vegetable oil], amount: 4 tbsp, divided: true}
  turmeric: turmeric
  seeds: {as: indian_seeds, count: 2}
  onion: {as: onion, reject: [pearl onion]}
  garlic: {as: garlic, amount: {garlic: 4, default: 1 dose}}
  ginger: indian_ginger
  chile: green_chile
  spices: indian_spices
  red: {as: indian_chile_powder, optional: 0}
  tomato: {pick: [tomato], accept: [any tomato, canned tomato], optional: 0.8, amount: 150 g, size: 0.3}
  water: [water, 3/4 cup]
  cream: {pick: [cream], accept: [yogurt, coconut milk, sour cream], reject: [flavored yogurt], optional: 1, amount: 1/4 cup}
  garam: garam_masala
  methi: {pick: [dried fenugreek leaf], accept: [nutmeg, cilantro], optional: 0.6}
  sour: {as: lemon_juice, accept: [lime juice], amount: 2 tsp}
  bread: roti
  grain: {optional: {by: bread, none: 1}}
steps:
  - part: rice
  - {do: boil, in: pot, add: greens, to: blender,
     say: "Blanch {add} in {vessel} of boiling water until soft, {time}. Drain, cool under cold water and blend with {water} to a coarse purée."}
  - {do: fry, in: deep_skillet, level: medium-high, fat: oil, add: protein, to: plate,
     how: "{add:=any potato, any winter_squash, cauliflower:if}covered for the first half",
     say: "{start}Add {add}, sprinkle with {turmeric,salt} and cook[, {how},] until {until}, {time}. Transfer to {vessel:to}.",
     until: {paneer, tofu, any canned_bean, any cooked_meat: golden in spots, any poultry_cut, shrimp: "{done}", default: golden and tender}}
  - {do: sweat, fat: oil, add: [seeds, onion], before: Turn the heat to medium., until: golden, minutes: {by: onion, none: 1, default: 7-8}}
  - {do: bloom, add: [garlic, ginger, chile, spices, red, tomato], verb: cook, minutes: {by: tomato, none: 1, default: 4},
     until: {by: tomato, none: fragrant, default: soft and pulpy}, join: true}
  - {do: reduce, from: blender, finish: false, minutes: 4,
     say: "Pour in the purée, add {salt} and simmer for {time:exact}. Fold in {protein,garam,methi} and heat through.[ Take off the heat, wait for the bubbling to stop and stir in {cream,sour}.]"}
  - {do: serve, with: [grain, bread], join: true}
