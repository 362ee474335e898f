family: noodles
aka: [cold noodles, peanut noodles, noodle salad, noodles, cold sesame noodles]
courses: [main, salad, side]
cuisines: [chinese]
title: "Cold [{paste:!tahini, sunflower seed butter, almond butter, cashew butter:if}Peanut|Sesame] Noodles[ with {protein,veg,leaves:plural}| with {raw:plural}]"
slots:
  noodles: {pick: [wheat noodle, lo mein noodle], accept: [any noodle, spaghetti, linguine], reject: [korean rice cake, shirataki noodle, fresh udon noodle],
      star: true, quiet: true, amount: 340 g}
  protein: {pick: [cooked chicken], accept: [chicken breast, shrimp, cooked shrimp, chicken thigh, cooked pork, cooked turkey, smoked tofu, tofu, tuna], exact: true,
      optional: {by: course, main: 0.7}, star: true, amount: {tuna: 2 can, default: 280 g}}
  oil: {as: neutral_oil, when: "protein = any poultry_cut, shrimp, tofu", room: 0, amount: 1 tbsp}
  salt: {as: salt, room: 0, when: oil, amount: 1/4 tsp}
  veg: {accept: [edamame, broccoli, snow pea, sugar snap pea, asparagus, green bean, bok choy, bean sprout, pea], optional: 0, room: 2, amount: 200 g}
  leaves: {accept: [spinach, watercress, arugula], reject: [frozen spinach], optional: 0, amount: 100 g}
  raw: {pick: [cucumber, carrot], accept: [bell pepper, radish, any cabbage, celery], optional: 1, count: 2, room: 3, amount: 280 g,
      cut: {cucumber, carrot, bell pepper: cut into matchsticks}}
  paste: {pick: [tahini, peanut butter], accept: [almond butter, cashew butter], amount: 1/3 cup, star: true, quiet: true}
  soy: {as: soy_sauce, amount: 1/4 cup}
  vinegar: {as: rice_vinegar, pick: [black vinegar, rice vinegar], amount: 2 tbsp}
  sweet: {as: cooks_sugar, amount: 1 tbsp}
  garlic: {as: garlic, amount: {garlic: 2, default: 1 dose}, cut: grated}
  ginger: {as: ginger, amount: 2 tsp}
  chile: {as: seed_heat, pick: [chili crisp, chile oil], optional: 1, amount: {chili crisp, chile oil: 1 tbsp, default: 1 dose}}
  water: [water, 1/4 cup]
  sesame: {pick: [sesame oil], amount: 1 1/2 tbsp, quiet: true}
  scallions: {as: scallions, accept: [cilantro], room: 2, amount: 40 g}
  seeds: sesame_seeds
steps:
  - {do: wok_sear, in: nonstick, level: medium-high, fat: oil, add: protein, when: oil, before: "[Season {protein:ref} with {salt}.]", then: Let cool.}
  - {do: boil, later: [noodles, veg], to: colander, until: just tender,
     then: "Drain, rinse until cold, shake dry and toss with {sesame}."}
  - {do: whisk, in: bowl, add: [paste, soy, vinegar, sweet, garlic, ginger, chile],
     then: "Whisk in {water}, a little at a time, until the sauce is smooth and pours easily."}
  - {do: toss, from: colander, say: "Add {noodles,veg,protein,leaves} and toss until well coated.[ Pile {raw} on top.]"}
  - {do: serve, add: [scallions, seeds], how: cool}
