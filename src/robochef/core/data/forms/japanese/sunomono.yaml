family: salad
aka: [japanese cucumber salad, namasu]
courses: [salad, side, appetizer]
cuisines: [japanese]
title: "{veg}[ and {seafood}] Sunomono"
salt: 0.9
slots:
  veg: {pick: [persian cucumber], accept: [cucumber, daikon, radish, carrot, celery, turnip, kohlrabi, napa cabbage, cabbage, fennel], room: 2, star: true,
      amount: 450 g, cut: very thinly sliced}
  seafood: {pick: [cooked shrimp, crab], accept: [imitation crab, avocado], exact: true, optional: 0.25, star: true, amount: 140 g}
  vinegar: {as: rice_vinegar, optional: null, amount: 1/4 cup}
  sweet: {as: cooks_sugar, optional: null, amount: 1 1/2 tbsp}
  soy: {as: soy_sauce, amount: 2 tsp}
  extra: {pick: [ginger], accept: [mirin, sesame oil, wasabi, shiso], optional: 0.6, room: 2, amount: {wasabi: 1/2 tsp, default: 1 tsp}}
  seaweed: {pick: [wakame], accept: [scallion], optional: 1}
  seeds: sesame_seeds
steps:
  - {do: toss, in: colander, add: veg, with: salt, work: 10, then: "Leave for 10 minutes, then squeeze gently to remove the liquid."}
  - {do: whisk, in: bowl, add: [vinegar, sweet, soy, extra], until: dissolved}
  - {do: toss, add: [veg, seaweed, seafood], work: 10, say: "Add {add}, toss and chill for 10 minutes."}
  - {do: serve, add: seeds, how: in small bowls, join: true}
