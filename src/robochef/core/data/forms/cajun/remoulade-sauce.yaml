family: dressing
aka: [cajun sauce, comeback sauce]
courses: [sauce]
cuisines: [cajun]
title: "Louisiana [{veg:seed:1} ]Remoulade"
serves: 8
salt: 2.2
slots:
  base: {pick: [mayonnaise], accept: [any mayonnaise, greek yogurt, sour cream], star: true, quiet: true, amount: 3/4 cup}
  mustard: {pick: [creole mustard], accept: [dijon mustard, whole-grain mustard, spicy brown mustard], optional: 1, amount: 2 tbsp, quiet: true}
  sour: {as: lemon_juice, amount: 1 tbsp, quiet: true}
  sauces: {pick: [hot sauce, worcestershire sauce], accept: [horseradish, ketchup], optional: 1, count: 2, room: 4, each: true, amount: {ketchup: 1 tbsp, default: 1 1/2 tsp}, quiet: true}
  spice: {pick: [cajun seasoning, paprika], accept: [smoked paprika, garlic powder, old bay seasoning], optional: 1, count: 2, each: true, amount: 1 tsp, quiet: true}
  garlic: {as: garlic, amount: {garlic: 1, default: 0.4 dose}}
  veg: {pick: [celery], accept: [bell pepper, roasted red pepper, cucumber, fennel, radish, shallot, red onion, jalapeno], optional: 1, room: 2, star: true, amount: 40 g, cut: minced}
  brine: {pick: [caper, pickle], accept: [cornichon, pickle relish, green olive], optional: 1, amount: 1 1/2 tbsp, cut: {pickle relish: "", default: minced}}
  herbs: {pick: [scallion, parsley], accept: [chive, dill, tarragon, basil, cilantro], optional: 1, count: 2, each: true, amount: 2 tbsp, cut: minced}
steps:
  - {do: whisk, in: medium_bowl, add: [base, mustard, sour, sauces, spice, garlic], until: smooth, then: "[Stir in {veg,brine,herbs}.]"}
  - {do: chill, minutes: 30}
  - {do: serve, say: "Serve cold, with anything fried, boiled or grilled. It keeps for 4 days in the refrigerator."}
