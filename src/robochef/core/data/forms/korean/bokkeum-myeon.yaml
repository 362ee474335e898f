extends: lo-mein
aka: [noodles, gochujang noodles, korean noodles]
cuisines: [korean]
title: "Spicy Korean [{noodles:=any short_pasta}|Noodles] with [{protein:=beef:if}Beef[ and {veg:1:plural}]|{protein:plural}[ and {veg:1:plural}]|{veg:plural}]"
slots:
  noodles: {pick: [fresh udon noodle, ramen noodle], accept: [any noodle, _pasta]}
  onion: {optional: 1}
  veg: {pick: [cabbage, zucchini, carrot], count: 2}
  ginger: {optional: 0}
  chile: {pick: [gochugaru], optional: 1, amount: {gochugaru: 2 tsp, default: 1 dose}}
  soy: {amount: 2 tbsp}
  savory: {pick: [gochujang], accept: [], optional: null, amount: 3 tbsp, quiet: true}
  extra: {pick: [rice vinegar], accept: [], amount: 2 tsp}
  wine: null
  sweet: {amount: 1 tbsp}
  sesame: {amount: 1 tbsp}
  topping: {pick: [sesame seed], optional: 1}
