family: dip
aka: [pachadi, yogurt sauce]
courses: [sauce, side]
cuisines: [indian]
title: "{veg} Raita"
salt: 0.6
slots:
  veg:
    pick: [cucumber, tomato, carrot]
    accept: [radish, daikon, red onion, cooked beet, pineapple, pomegranate, mango, apple, avocado, spinach]
    room: 3
    star: true
    amount: {red onion, spinach, pomegranate: 90 g, default: 200 g}
    cut: {cucumber: grated and squeezed, carrot, radish, daikon, cooked beet: grated, pomegranate: "", default: finely chopped}
  yogurt: {pick: [yogurt], accept: [sour cream], reject: [flavored yogurt], amount: 1 1/2 cup, star: true, quiet: true}
  cumin: {pick: [cumin], accept: [cumin seed], optional: 1, amount: 3/4 tsp}
  spice: {pick: [chaat masala], accept: [garam masala, ground coriander, black salt, black pepper], optional: 0.7, amount: 1/4 tsp}
  extra: {accept: [garlic, ginger, scallion, lemon juice, lime juice, sugar], optional: 0, room: 2, amount: 0.35 dose}
  chile: {as: green_chile, optional: 0.6, amount: 0.5 dose}
  herb: {as: cilantro, pick: [mint, cilantro], accept: [dill], amount: 3 tbsp}
  red: {as: indian_chile_powder, accept: [red chile powder, cayenne, paprika], amount: 1 pinch}
steps:
  - {do: toast, in: small_skillet, add: cumin, minutes: 1, say: "Toast {add} in {vessel} over medium heat, dry, until a shade darker, {time}."}
  - {do: whisk, in: medium_bowl, add: [yogurt, cumin, spice, salt], until: smooth, then: "Fold in {veg,extra,chile,herb}."}
  - {do: serve, before: "Chill for 15 minutes[, then dust with {red}].", how: cold, work: 15}
