family: bowl
aka: [sushi bowl, chirashi, poke bowl, sushi]
courses: [main, salad]
cuisines: [japanese]
title: "[{ready,protein:1} and {raw,veg:1}|{raw,veg}] Sushi Bowls"
salt: 0.7
slots:
  ready: {accept: [smoked salmon, smoked trout, smoked mackerel, cooked salmon, cooked shrimp, crab, imitation crab, lobster, tuna, canned salmon, cooked chicken, smoked tofu], optional: 0,
      star: true, amount: {any canned_fish: 2 can, any smoked_fish: 225 g, default: 280 g}}
  protein: {as: wok_protein, pick: [salmon, shrimp, tofu], accept: [_quick_seafood, chicken thigh, chicken breast, any steak], optional: {by: ready, none: 1}}
  rice: {pick: [short-grain rice], accept: [brown rice], star: true, quiet: true, amount: 1 1/2 cup}
  water: {pick: [water], amount: {by: rice, brown rice: 3 cup, default: 1 3/4 cup}}
  vinegar: {as: rice_vinegar, accept: [white vinegar, cider vinegar, white wine vinegar], optional: null, amount: 1/4 cup}
  sugar: {as: cooks_sugar, amount: 1 1/2 tbsp}
  salt: {as: salt, amount: 3/4 tsp}
  veg: {pick: [edamame], accept: [asparagus, snow pea, sugar snap pea, green bean, pea, corn, broccoli, spinach], reject: [frozen spinach], optional: 0.6, room: 2, star: true, amount: 170 g, size: 0.7}
  raw: {pick: [avocado, persian cucumber], accept: [cucumber, carrot, radish, daikon, bell pepper, mango, red cabbage, jicama], count: 2, room: 3, each: true, star: true,
      amount: {avocado, carrot: 1, radish: 6, default: 170 g}, cut: {carrot, daikon, jicama: cut into matchsticks, red cabbage: finely shredded, default: thinly sliced}}
  oil: {as: neutral_oil, when: protein, room: 0, amount: 1 tbsp}
  soy: {as: soy_sauce, accept: [ponzu], amount: 3 tbsp}
  mirin: {as: mirin, amount: 1 tbsp}
  sharp: {pick: [wasabi], accept: [ginger, sriracha, sesame oil], optional: 1, room: 2, each: true, amount: 1 tsp}
  mayo: {pick: [japanese mayonnaise], accept: [any mayonnaise], optional: {by: ready, any canned_fish, any cooked_shellfish: 1}, amount: 3 tbsp}
  topping: {pick: [nori, sesame seed, pickled ginger], accept: [scallion, furikake, shiso, chive, black sesame seed, roe], optional: 1, count: 3, room: 4, each: true, amount: 0.8 dose}
steps:
  - {do: absorb, add: rice, with: water, work: 10, then: "Leave covered, off the heat, for 10 minutes."}
  - {do: fold, in: bowl, from: saucepan, work: 10,
     say: "Stir {vinegar,sugar,salt} until dissolved. Spread {rice:ref} in a wide bowl, sprinkle this over and fold it in with a slicing motion. Cool until barely warm."}
  - {do: boil, in: small_saucepan, later: veg, until: just tender, meanwhile: true, then: Cool under cold water and drain.}
  - {do: wok_sear, in: nonstick, level: medium-high, fat: oil, add: protein, verb: sear, how: turning once or twice, meanwhile: true}
  - {do: whisk, add: [soy, mirin, sharp], say: "For the sauce, stir {add} together in {vessel}."}
  - {do: serve, in: table, say: "Divide {rice:ref} among bowls and arrange {protein,ready,veg,raw} on top. Drizzle with the sauce[ and {mayo}][, and finish with {topping}]."}
