family: dressing
aka: [carrot ginger dressing, miso dressing, japanese dressing]
courses: [sauce]
cuisines: [japanese]
title: "Japanese {base:1} and {paste,ginger:1} Dressing"
serves: 8
salt: 2
slots:
  base:
    pick: [carrot]
    accept: [daikon, radish, sweet onion, onion, apple, pear, asian pear, orange, mango, avocado, tomato, cucumber, celery, bell pepper, cooked beet, silken tofu, artichoke heart, chickpea, white bean, tahini,
        cilantro, parsley, basil, shiso, chive, scallion]
    room: 2
    star: true
    amount: {any soft_herb, scallion: 40 g, any onion, tahini: 70 g, default: 170 g}
    cut: {tahini, silken tofu: "", default: roughly chopped}
  ginger: {as: ginger, accept: [garlic, shallot, wasabi], room: 2, each: true, amount: {ginger: 1 tbsp, default: 0.4 dose}}
  spice: {accept: [pink peppercorn, black pepper, white pepper, shichimi togarashi, red pepper flake, sriracha, dijon mustard, curry powder, cumin, turmeric, any zest], optional: 0, room: 2, each: true,
      amount: 0.6 dose}
  paste: {pick: [miso], optional: 1, amount: 2 tbsp}
  salty: {as: soy_sauce, amount: {by: paste, none: 2 tbsp, default: 2 tsp}}
  sour: {as: rice_vinegar, optional: null, amount: 1/4 cup}
  sweet: {as: cooks_sugar, pick: [mirin], otherwise: [sugar], amount: {mirin: 1 tbsp, default: 2 tsp}}
  water: [water, 2 tbsp]
  oil: {as: neutral_oil, accept: [any oil, mayonnaise], amount: 1/4 cup}
  sesame: sesame_oil
  seeds: {as: sesame_seeds, accept: [], optional: 0.5}
steps:
  - {do: blend, add: [base, ginger, spice, paste, salty, sour, sweet, water], until: nearly smooth, minutes: 1}
  - {do: do, add: [oil, sesame], say: "With the blender running, pour in {add} and blend until creamy.[ Stir in {seeds}.]", work: 1}
  - {do: serve, say: "Spoon over a crisp salad or anything steamed or grilled. It keeps for 3 days in the refrigerator."}
