family: sauce
aka: [satay sauce, thai peanut sauce]
courses: [sauce]
cuisines: [thai]
title: "Thai {nut:1} Dipping Sauce"
serves: 8
salt: 1.4
slots:
  nut: {pick: [peanut butter], accept: [almond butter, cashew butter], star: true, amount: 1/2 cup}
  oil: {as: neutral_oil, amount: 2 tsp}
  paste: {pick: [red curry paste], accept: [massaman curry paste, panang curry paste, sriracha, sambal oelek, chili garlic sauce], amount: 1 1/2 tbsp, quiet: true}
  aromatics: {accept: [garlic, ginger, lemongrass, shallot, any fresh_chile, red pepper flake], optional: 0, room: 3, each: true, amount: 0.5 dose, cut: {shallot: minced}}
  coconut: {pick: [coconut milk], amount: 1 cup, quiet: true}
  salty: {as: fish_sauce, accept: [soy sauce], amount: 2 tsp}
  sweet: {as: cooks_sugar, pick: [palm sugar, brown sugar], amount: 2 tbsp}
  sour: {as: fresh_lime, accept: [tamarind paste, any vinegar], reject: [pickle brine, olive brine], amount: 1 1/2 tbsp}
  topping: {pick: [peanut], accept: [cilantro, scallion, sesame seed], optional: 0.6, amount: 2 tbsp}
steps:
  - {do: bloom, in: small_saucepan, fat: oil, add: [paste, aromatics], minutes: 2}
  - {do: reduce, add: [coconut, nut, salty, sweet], finish: false, minutes: 4, say: "Whisk in {add} and simmer gently, whisking, until smooth and thick, {time}."}
  - {do: serve, before: "[Off the heat, stir in {sour}.] Thin with a little hot water if it stiffens.", add: topping, how: warm}
