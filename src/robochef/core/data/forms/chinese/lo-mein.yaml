family: noodles
aka: [noodles, chow mein, stir-fried noodles, noodle stir fry, fried noodles]
courses: [main]
cuisines: [chinese]
title: "[{protein:=beef:if}Beef[ and {veg:seed:1}]|{protein}[ and {veg:seed:1}]|{veg}] [{noodles:=rice noodle:if}Stir-Fried Noodles|{noodles:=lo mein noodle, egg noodle, wheat noodle:if}Lo Mein|Stir-Fried Noodles]"
slots:
  noodles: {pick: [lo mein noodle], accept: [any noodle, any long_pasta], reject: [korean rice cake, shirataki noodle, somen noodle], star: true,
      quiet: true, amount: {fresh udon noodle: 600 g, default: 300 g}}
  protein: {as: wok_protein, pick: [chicken thigh, flank steak, shrimp, pork tenderloin, tofu], optional: 0.9,
      amount: {any cooked_meat, any cooked_shellfish: 250 g, any cured: 170 g, default: 340 g}}
  oil: {as: neutral_oil, amount: 3 tbsp, divided: true}
  onion: wok_onion
  veg: {as: wok_veg, pick: [napa cabbage, carrot, shiitake, bok choy, snow pea, red bell pepper, bean sprout], count: 2-3, optional: 1,
      amount: {any cooking_leaf, any hardy_leaf, any small_veg: 280 g, default: 400 g}}
  garlic: garlic
  ginger: {as: ginger, amount: 2 tsp}
  chile: seed_heat
  soy: {as: soy_sauce, amount: 2 tbsp}
  savory: {pick: [oyster sauce], accept: [hoisin sauce, black bean sauce, teriyaki sauce, sweet soy sauce, sweet chili sauce, stir-fry sauce, peanut butter],
      optional: 1, amount: 2 tbsp}
  extra: {pick: [dark soy sauce], accept: [rice vinegar, black vinegar, five-spice powder, white pepper, lime juice], optional: 1,
      amount: {dark soy sauce: 2 tsp, any vinegar, lime juice: 1 tbsp, default: 0.5 dose}}
  wine: {as: shaoxing, optional: 0.6}
  sweet: {as: cooks_sugar, amount: 1 tsp}
  liquid: {pick: [water], accept: [any stock], amount: 1/4 cup}
  sesame: sesame_oil
  scallions: {as: scallions, amount: 4, cut: cut into 2-inch lengths}
  topping: {accept: [sesame seed, peanut, cashew, cilantro, basil, thai basil, chive], optional: 0, room: 2}
steps:
  - {do: whisk, add: [soy, savory, extra, wine, sweet, sesame, liquid]}
  - {do: boil, add: noodles, pace: 0.85, to: colander,
     say: "Boil {add} in {vessel} of water until barely tender, {time}. Drain, rinse under cold water and shake dry."}
  - {do: wok_sear, fat: oil, add: protein}
  - {do: wok_toss, fat: oil, later: [onion, veg]}
  - {do: bloom, add: [garlic, ginger, chile], minutes: 0.5, join: true}
  - {do: stir_fry, in: wok, from: small_bowl, add: [noodles, protein, scallions], finish: false, minutes: 2-3,
     say: "[{hot:if}|Heat {oil} in {vessel} over high heat. ]Add {add}, pour in the sauce and toss with tongs until everything is hot and coated, {time}."}
  - {do: serve, add: topping, how: at once, join: true}
