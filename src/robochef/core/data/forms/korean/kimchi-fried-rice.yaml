extends: fried-rice
aka: [kimchi bokkeumbap, bokkeumbap]
cuisines: [korean]
title: "{kimchi} Fried Rice[ with {protein:plural}]"
slots:
  rice: {pick: [short-grain rice]}
  protein: {pick: [bacon, luncheon meat, tuna, ground pork]}
  onion: {optional: 1}
  veg: {optional: 0, count: 1, amount: 170 g}
  kimchi: {pick: [kimchi], optional: null, room: 1, amount: 1 1/2 cup, star: true}
  ginger: {optional: 0}
  chile: {accept: [gochugaru, sriracha, red pepper flake]}
  spice: null
  soy: {amount: {salt: 1/4 tsp, default: 1 tbsp}}
  savory: {pick: [gochujang], accept: [], optional: 1, amount: 1 1/2 tbsp}
  sweet: {optional: 1}
  fruit: null
  sesame: {amount: 1 tbsp}
  topping: {pick: [nori, sesame seed], accept: [], optional: 1, count: 2}
  lime: null
