extends: stir-fry
aka: [san choy bow, lettuce wraps]
courses: [appetizer, snack]
title: "Chinese[{protein:=any sausage, any smoked_sausage:if}-Style] [{protein} and {veg:1}|{protein}|{veg}] {cups} Cups"
slots:
  protein: {pick: [ground pork, ground chicken], accept: [_quick_meat, shrimp, scallop, any tofu, any mince, any cooked_meat, cooked shrimp, any sausage, any smoked_sausage, ham, corned beef],
      amount: {any cured, any smoked_sausage: 170 g, default: 340 g},
      cut: {any mince: "", any sausage: casings removed, any tofu: crumbled, default: finely diced}, size: {any mince: 1, any sausage: 0.55, default: 0.7}}
  veg: {pick: [shiitake, water chestnut], count: 2, amount: 225 g, cut: {any small_veg, bean sprout: "", default: finely diced}, size: 0.7}
  oil: {amount: 2 tbsp}
  soy: {amount: 1 tbsp}
  savory: {pick: [hoisin sauce, oyster sauce]}
  starch: {amount: 1 tsp}
  velvet: null
  velvet_soy: null
  liquid: {amount: 2 tbsp}
  crunch: {pick: [peanut, cashew], optional: 1}
  cups: {pick: [butter lettuce, little gem lettuce], accept: [lettuce, romaine, endive, radicchio], amount: 200 g, prep: separated into leaves, star: true}
steps:
  - {do: whisk, add: [soy, savory, wine, sharp, sweet, starch, liquid, sesame]}
  - {do: wok_sear, fat: oil, add: protein}
  - {do: wok_toss, fat: oil, later: [onion, veg]}
  - {do: bloom, add: [garlic, ginger, chile, spice], minutes: 0.5, join: true}
  - {do: reduce, minutes: 1, finish: false, from: small_bowl,
     say: "[Return {protein} to {vessel}[ with {fruit}]. |Add {fruit}. ]Stir the sauce, pour it in and toss until it clings and the pan is nearly dry, {time}."}
  - {do: serve, say: "Spoon into {cups}[, top with {scallions,crunch,herb}] and eat at once, with your hands."}
