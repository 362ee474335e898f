family: eggs
aka: [egg bhurji, anda bhurji, paneer bhurji, akuri, masala eggs]
courses: [breakfast, main]
cuisines: [indian]
title: "{spices,seeds,turmeric,chile:if}{base}[ and {veg:1}] Bhurji"
slots:
  base: {pick: [egg, paneer], otherwise: [tofu], accept: [tofu], exact: true, star: true, amount: {egg: 8, default: 400 g},
      prep: {egg: beaten, default: crumbled}, size: {tofu: 0.35, default: 0.6}}
  oil: {as: indian_oil, pick: [ghee], otherwise: [vegetable oil], amount: 2 tbsp}
  seeds: {as: indian_seeds, count: 2}
  onion: {as: onion, reject: [pearl onion]}
  ginger: {as: indian_ginger, accept: [garlic, ginger-garlic paste], room: 2, amount: 2 tsp}
  chile: green_chile
  veg: {pick: [green bell pepper, pea], accept: [bell pepper, spinach, any mushroom, corn, fenugreek leaf, zucchini, kale, chard, cabbage, broccoli, cauliflower,
      asparagus, carrot, leek, any canned_bean, ham, corned beef, cooked chicken, cooked shrimp, tuna], optional: 0.4, room: 2, amount: {any canned_bean, tuna: 1 can, default: 140 g},
      cut: {bell pepper, any mushroom, zucchini, broccoli, cauliflower, asparagus, carrot, ham: finely chopped}, size: 0.7}
  tomato: {pick: [tomato], accept: [any tomato], optional: 1, amount: 250 g, cut: finely chopped}
  turmeric: turmeric
  red: {as: indian_chile_powder, amount: 0.5 dose}
  spices: {as: indian_spices, pick: [garam masala], amount: 0.4 dose}
  herb: cilantro
  sour: {as: lemon_juice, accept: [lime juice, tamarind paste, amchur], amount: {any souring: 1 tsp, default: 2 tsp}, optional: 0.5}
  bread: {as: roti, pick: [roti], accept: [naan, paratha, flatbread, pita, dinner roll], optional: 1, amount: 4}
steps:
  - {do: sweat, in: nonstick, fat: oil, add: [seeds, onion, ginger, chile], always: true, minutes: 5,
     say: "{start}[Add {seeds} and let {seeds:it} sizzle for a few seconds. ][Add {onion,ginger,chile} and cook until softened, {time}.]"}
  - {do: fry, add: [veg, tomato, turmeric, red, spices, salt], minutes: {by: tomato, none: 1, default: 5},
     until: {by: tomato, none: fragrant and tender, default: soft and nearly dry}}
  - {do: fry, add: base, finish: false, minutes: 3,
     say: "Turn the heat to medium-low, add {add} and stir gently until [{base:=egg:if}softly scrambled and just set|hot and well coated], {time}."}
  - {do: serve, before: "[Stir in {sour}.]", add: herb, with: bread}
