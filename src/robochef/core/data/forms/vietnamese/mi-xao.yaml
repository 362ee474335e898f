extends: lo-mein
aka: [noodles, vietnamese noodles, nui xao, stir-fried noodles]
cuisines: [vietnamese]
title: "Vietnamese Stir-Fried [{noodles:=any short_pasta}|Noodles] with [{protein:=beef:if}Beef[ and {veg:1:plural}]|{protein:plural}[ and {veg:1:plural}]|{veg:plural}]"
slots:
  noodles: {pick: [egg noodle, rice noodle], accept: [any noodle, _pasta]}
  onion: {pick: [shallot], optional: 1}
  veg: {pick: [carrot, bean sprout, bok choy]}
  ginger: {accept: [lemongrass], optional: 0}
  soy: {as: fish_sauce, accept: [soy sauce], amount: 1 1/2 tbsp}
  savory: {amount: 1 tbsp}
  extra: {pick: [maggi seasoning], accept: [lime juice, five-spice powder], amount: {lime juice: 1 tbsp, default: 0.8 dose}}
  wine: {pick: [black pepper], accept: [], optional: 1, amount: 1/2 tsp}
  sweet: {amount: 2 tsp}
  sesame: {optional: 0}
  topping: {pick: [cilantro, crispy fried onion], accept: [peanut, mint, basil, thai basil], optional: 1, count: 2, each: true, amount: 1/4 cup}
