extends: lo-mein
aka: [masala pasta, masala macaroni, hakka noodles]
cuisines: [indian]
title: "Masala [{noodles:=any short_pasta, any long_pasta}|Noodles] with [{protein:plural}[ and {veg:1:plural}]|{veg:1:plural}]"
slots:
  noodles: {pick: [egg noodle, macaroni], accept: [any noodle, _pasta]}
  protein: {pick: [chicken thigh, paneer], accept: [_quick_meat, any mince, any shellfish, tofu, any cooked_meat], optional: 1}
  oil: {pick: [ghee], otherwise: [vegetable oil]}
  onion: {optional: 1}
  veg: {pick: [green bell pepper, carrot, pea], count: 2, amount: 300 g}
  chile: {pick: [green chile, garam masala, turmeric, cumin], accept: [any fresh_chile, curry powder, ground coriander, cayenne], optional: null, count: 4, room: 5, each: true,
      amount: {garam masala: 1 1/2 tsp, turmeric: 1/2 tsp, default: 1 dose}, quiet: true}
  soy: {as: salt, amount: 1 1/4 tsp}
  savory: {pick: [tomato paste], accept: [ketchup], amount: 3 tbsp, quiet: true}
  extra: {pick: [lemon juice], accept: [lime juice], amount: 1 tbsp}
  wine: null
  liquid: {amount: 2/3 cup}
  sesame: null
  scallions: {optional: 0}
  topping: {pick: [cilantro], accept: [mint, cashew, peanut], optional: 1}
