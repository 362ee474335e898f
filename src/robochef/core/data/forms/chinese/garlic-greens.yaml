family: vegetables
aka: [stir-fried greens, chinese greens, stir-fried vegetables]
courses: [side]
cuisines: [chinese, thai, vietnamese]
title: "[{cuisine} ]Stir-Fried {veg:plural}[ with {garlic}]"
salt: 0.85
slots:
  veg:
    as: wok_veg
    pick: {by: cuisine, chinese: [bok choy, chinese broccoli, green bean, napa cabbage, snow pea], default: [water spinach, cabbage, bok choy]}
    accept: [_quick_vegetable, _greens, romaine, pea shoot, bean sprout, lotus root, carrot]
    count: 1
    amount: 500 g
  oil: {as: neutral_oil, accept: [any oil, lard]}
  garlic: {as: garlic, amount: {garlic: 5, default: 1 dose}, cut: thinly sliced}
  ginger: {as: ginger, optional: {by: cuisine, chinese: 0.7}, amount: 2 tsp}
  chile: {as: thai_chile, pick: {by: cuisine, chinese: [dried red chile], default: [thai chile]},
      accept: [any fresh_chile, red pepper flake, sichuan peppercorn], optional: {by: cuisine, thai: 1, default: 0.4}}
  sauce: {pick: {by: cuisine, chinese: [soy sauce], default: [fish sauce]}, reject: [dark soy sauce], amount: 1 tbsp}
  savory: {pick: [oyster sauce], accept: [hoisin sauce, black bean sauce, chili garlic sauce, chili crisp, fermented tofu],
      optional: {by: cuisine, vietnamese: 0, default: 0.8}, amount: 1 tbsp}
  wine: {as: shaoxing, accept: [sherry, sake, rice vinegar, black vinegar, lime juice], optional: {by: cuisine, chinese: 0.7}}
  sweet: {as: cooks_sugar, amount: 1/2 tsp}
  sesame: {as: sesame_oil, optional: {by: cuisine, chinese: 1}, amount: 1 tsp}
  topping: {pick: {by: cuisine, thai: [thai basil], vietnamese: [crispy fried onion]}, accept: [sesame seed, peanut, cashew, scallion, cilantro], optional: 1,
      room: 2, amount: {crispy fried onion: 3 tbsp, default: 0.8 dose}}
steps:
  - {do: whisk, add: [sauce, savory, wine, sweet], then: "Dry {veg:ref} well, so that {veg:it} will sear in the pan."}
  - {do: wok_toss, fat: oil, later: veg,
     say: "{start}[Add {garlic,ginger,chile} and stir for 15 seconds. ]Add {add} and stir-fry[, {how},][ until {until}, {time}| for {time}]."}
  - {do: reduce, from: small_bowl, finish: false, minutes: 0.5,
     say: "Pour the sauce around the edge of the pan and toss for {time:exact}.[ Off the heat, add {sesame}.]"}
  - {do: serve, add: topping, how: at once, join: true}
