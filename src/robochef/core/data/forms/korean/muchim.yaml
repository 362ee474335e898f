extends: sunomono
aka: [oi muchim, korean cucumber salad, banchan, geotjeori, saengchae]
cuisines: [korean]
title: "Spicy Korean[{veg:=radish:if}-Style] {veg} Salad"
slots:
  veg: {pick: [persian cucumber, daikon, napa cabbage], cut: {daikon, carrot, kohlrabi, turnip: cut into matchsticks, default: sliced}}
  seafood: {pick: [], accept: [apple, asian pear, pear, onion], optional: 0, star: false, amount: 100 g, cut: thinly sliced}
  vinegar: {amount: 1 1/2 tbsp}
  sweet: {amount: 2 tsp}
  soy: {accept: [fish sauce], amount: 1 tbsp}
  extra: {pick: [gochugaru, garlic, sesame oil], accept: [gochujang, ginger], optional: null, count: 3, room: 4, each: true, quiet: true,
      amount: {gochugaru: 1 tbsp, garlic: 1, ginger: 1 tsp, default: 2 tsp}}
  seaweed: {as: scallions, amount: 2}
