family: vegetables
aka: [yuca con mojo, cuban vegetables]
courses: [side]
cuisines: [caribbean]
title: "Cuban Roasted {veg:plural} with Garlic"
slots:
  veg: {pick: [sweet potato, plantain, pumpkin], accept: [_hard_vegetable, cauliflower, broccoli, brussels sprout, zucchini, eggplant, bell pepper, asparagus, green bean, okra],
      reject: [_not_american_vegetable, taro, true yam], room: 3, star: true, amount: 750 g}
  roast_oil: olive_oil
  oil: {as: olive_oil, amount: 3 tbsp}
  onion: {as: med_onion, amount: 75 g, cut: thinly sliced}
  garlic: {pick: [garlic], amount: 5, quiet: true}
  spices: {pick: [cumin, dried oregano], accept: [allspice, thyme, any fresh_chile, red pepper flake], optional: 1, count: 2, room: 3, each: true, amount: 0.4 dose, quiet: true}
  juice: {pick: [orange juice], accept: [sour orange juice, pineapple juice], amount: 1/4 cup, quiet: true}
  sour: {as: fresh_lime, quiet: true}
  herb: {as: cilantro, accept: [parsley, mint, scallion]}
steps:
  - {do: roast, later: veg, say: "Toss {add} with {roast_oil,salt} on {vessel} and roast, turning once,[ until {until}, {time}| for {time}].", until: browned and tender}
  - {do: sweat, in: small_skillet, fat: oil, add: [onion, garlic], level: medium-low, minutes: 4-5, until: soft but not browned, meanwhile: true}
  - {do: reduce, add: [spices, juice, sour, salt], finish: false, minutes: 1, meanwhile: true, join: true, say: "Standing back, add {add} and let it bubble for {time:exact}."}
  - {do: serve, in: sheet, from: small_skillet, before: "Spoon it over {veg:ref}.", add: herb}
