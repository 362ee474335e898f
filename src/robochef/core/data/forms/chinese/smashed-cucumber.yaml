family: salad
aka: [smashed cucumber salad, pai huang gua, chinese salad]
courses: [salad, side, appetizer]
cuisines: [chinese]
title: "[Chinese Smashed {veg:=cucumber, radish} Salad|Chinese {veg} Salad]"
salt: 0.8
slots:
  veg: {pick: [english cucumber], accept: [cucumber, radish, celery, kohlrabi, carrot, napa cabbage, daikon], room: 2, star: true, amount: 600 g,
      cut: {cucumber, radish: "", carrot, kohlrabi, daikon: cut into matchsticks, default: thinly sliced}}
  garlic: garlic
  soy: {as: soy_sauce, amount: 1 tbsp}
  vinegar: {as: rice_vinegar, pick: [black vinegar, rice vinegar], optional: null, amount: 2 tbsp}
  sweet: cooks_sugar
  sesame: sesame_oil
  chile: {as: seed_heat, pick: [chili crisp, chile oil], optional: 1, amount: {chili crisp, chile oil: 2 tsp, default: 0.7 dose}}
  extra: {accept: [ginger, sichuan peppercorn, tahini], optional: 0, amount: 0.5 dose}
  protein: {accept: [cooked chicken, cooked shrimp, imitation crab], optional: 0, amount: 200 g}
  herb: {pick: [cilantro], accept: [scallion], optional: 0.7, room: 2}
  seeds: sesame_seeds
steps:
  - {do: toss, in: colander, add: veg, work: 16,
     say: "[Whack {add:=cucumber, radish} with the flat of a knife or a rolling pin until split, then cut into bite-size pieces. ]Toss {add} with {salt} in {vessel} and drain for 15 minutes."}
  - {do: whisk, in: bowl, add: [garlic, soy, vinegar, sweet, sesame, chile, extra]}
  - {do: toss, add: [veg, protein], say: "Shake off the liquid and toss {add} in the dressing."}
  - {do: serve, add: [herb, seeds], how: "at once, while crisp", join: true}
