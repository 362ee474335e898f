family: porridge
aka: [jook, juk, rice porridge, chao]
courses: [breakfast, soup, main]
cuisines: [chinese, vietnamese, thai, korean]
title: "[{cuisine} ][{protein} and {veg:1} |{protein,pulses,veg} |{ginger} ]Congee"
slots:
  rice: {pick: [jasmine rice], accept: [rice, short-grain rice],
      reject: [brown rice, black rice, red rice, arborio rice, instant rice, parboiled rice, paella rice], star: true, quiet: true, amount: 1 cup}
  protein: {as: soup_protein, pick: [chicken thigh, ground pork, cod, shrimp],
      accept: [any poultry_cut, pork tenderloin, pork chop, ham, chinese sausage, any white_fish, salmon, shrimp, scallop, any mince, tofu, any cooked_meat, crab], amount: 340 g,
      size: {any poultry_cut, any chop, any mince: 0.5}}
  veg: {as: soup_veg, pick: [shiitake], accept: [any mushroom, _asian_leaf, any small_veg, carrot, any winter_squash, sweet potato, any cabbage, broccoli, asparagus,
      zucchini, celery, daikon, any canned_bean],
      optional: {by: protein, none: 1, default: 0.3}, room: 2}
  pulses: {accept: [mung bean, moong dal, red lentil, split pea, chana dal, urad dal, toor dal], optional: 0, room: 2, star: true, amount: 1/3 cup}
  stock: {pick: [chicken stock], otherwise: [water], accept: [any stock], amount: 4 cup}
  water: [water, 5 cup]
  ginger: {as: ginger, accept: [garlic], room: 2, amount: 25 g, cut: {ginger: cut into matchsticks}}
  soy: {pick: {by: cuisine, thai, vietnamese: [fish sauce], default: [soy sauce]}, reject: [dark soy sauce], optional: 1, amount: 2 tbsp}
  sesame: {as: sesame_oil, optional: {by: cuisine, chinese, korean: 1}}
  salt: {as: salt, room: 0, when: stock = water}
  white: {pick: [white pepper], optional: 1, amount: 1/4 tsp}
  yolks: {accept: [egg yolk], exact: true, optional: 0, amount: 4, prep: beaten}
  eggs: {accept: [egg], exact: true, optional: 0, amount: 4}
  scallions: scallions
  topping: {pick: {by: cuisine, chinese: [chili crisp, peanut], korean: [kimchi, sesame seed], default: [cilantro, crispy fried onion]},
      accept: [chile oil, nori], optional: 1, count: 2, each: true, amount: {crispy fried onion: 1/4 cup, default: 0.8 dose}}
steps:
  - {do: simmer, in: pot, add: [rice, pulses, stock, water, ginger], minutes: 60,
     say: "Bring {add} to a boil in {vessel}, stirring once. Simmer on low with the lid ajar, scraping the bottom now and then, until the grains have burst, {time}. Whisk for a minute to make it creamy."}
  - {do: reduce, later: [protein, veg], always: false, until: "{done}",
     say: "Stir in {add}[{protein:=any mince:if}, breaking up any clumps,] and simmer[ until {until}, {time}| for {time}]."}
  - {do: reduce, add: yolks, always: false, finish: false, minutes: 2, say: "Pour in {add} in a thin stream, stirring, and cook until golden and creamy, {time}."}
  - {do: boil, in: saucepan, add: eggs, minutes: 7, finish: false, meanwhile: true, to: plate,
     say: "Meanwhile, boil {add} in {vessel} of water for {time:exact}, cool in cold water, peel and halve."}
  - {do: stir, in: pot, add: [salt, white], always: true, say: "[Stir in {add}.]", then: Thin with boiling water if it is too thick to pour from a ladle.}
  - {do: serve, say: "Ladle into bowls[ and top with {eggs,soy,sesame,scallions,topping}]."}
