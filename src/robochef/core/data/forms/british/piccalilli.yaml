family: sauce
aka: [mustard pickle, chow-chow]
courses: [sauce]
cuisines: [british, american, cajun]
title: {by: cuisine, british: "{veg} Piccalilli", default: "Southern {veg} Piccalilli"}
serves: 12
salt: 1.5
slots:
  veg:
    pick: {by: cuisine, british: [cauliflower, green bean], default: [cabbage, green tomato]}
    accept: [broccoli, cauliflower, green bean, zucchini, yellow squash, cucumber, carrot, cabbage, bell pepper, fennel, celery, radish, turnip, kohlrabi, corn, pea, green tomato]
    count: 2
    room: 4
    star: true
    amount: 450 g
    cut: {corn, pea: "", green bean: cut into short lengths, cauliflower, broccoli: cut into tiny florets, default: cut into 1/4-inch dice}
    size: 0.4
  onion: {as: med_onion, amount: 110 g}
  flour: {pick: [cornstarch], accept: [flour], amount: 1 1/2 tbsp}
  mustard: {pick: [mustard powder], accept: [english mustard, dijon mustard, yellow mustard], amount: {mustard powder: 2 tsp, default: 1 1/2 tbsp}, quiet: true}
  spices: {pick: [turmeric, mustard seed], accept: [ground ginger, ginger, cumin, ground coriander, celery seed, coriander seed, any fresh_chile, red pepper flake, garlic], optional: 1, count: 2, room: 4, each: true, amount: 1 tsp, quiet: true}
  water: [water, 1/2 cup]
  vinegar: {pick: [cider vinegar], accept: [white vinegar, malt vinegar, white wine vinegar], amount: 3/4 cup, quiet: true}
  sugar: {pick: [sugar], accept: [brown sugar, honey], reject: [powdered sugar], amount: 1/3 cup}
  salt: {as: salt, amount: 1 1/4 tsp}
steps:
  - {do: whisk, add: [flour, mustard, spices, water], until: smooth}
  - {do: simmer, in: saucepan, add: [vinegar, sugar, salt], minutes: 6, finish: false, say: "Bring {add} to a boil in {vessel}. Add {veg,onion}, cover and simmer until barely tender, {time}."}
  - {do: reduce, from: small_bowl, minutes: 2, finish: false, say: "Stir in the paste and let it bubble until thick and glossy, {time}."}
  - {do: chill, minutes: 240, say: "Cool, spoon into a clean jar and refrigerate for at least {time:exact}; it mellows overnight."}
  - {do: serve, say: "Serve with cold plates and sandwiches. Keep it refrigerated and eat within 2 weeks.", join: true}
