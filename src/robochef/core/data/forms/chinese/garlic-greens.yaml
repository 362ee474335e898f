family: vegetables
aka: [stir-fried greens, chinese greens, stir-fried vegetables]
courses: [side]
cuisines: [chinese]
title: "Chinese Stir-Fried {veg:plural}[ with {protein,garlic:plural}]"
salt: 0.85
slots:
  veg:
    as: wok_veg
    pick: [bok choy, chinese broccoli, green bean, napa cabbage, snow pea]
    accept: [_quick_vegetable, _asian_leaf, bean sprout, soybean sprout, lotus root, carrot, leek, radish, cherry tomato, water chestnut, bamboo shoot, artichoke heart]
    count: 1
    amount: 500 g
    size: {eggplant: 1.3}
  protein: {as: wok_protein, accept: [_quick_meat, any mince, shrimp, squid, any tofu, bacon, ham, corned beef, luncheon meat, any smoked_sausage, cooked shrimp, liver, tuna, any cooked_meat], optional: 0, star: false,
      amount: {any cured, any deli, any smoked_sausage: 85 g, tuna: 1 can, default: 200 g}}
  dried: {accept: [raisin, goji berry, dried cranberry, currant], optional: 0, amount: 3 tbsp}
  creamed: {accept: [creamed corn], optional: 0, amount: 1 cup}
  oil: {as: neutral_oil, accept: [any oil, lard], divided: true}
  onion: wok_onion
  garlic: {as: garlic, amount: {garlic: 4, default: 1 dose}, cut: thinly sliced}
  ginger: {as: ginger, amount: 2 tsp}
  chile: {as: thai_chile, pick: [dried red chile], accept: [any fresh_chile, red pepper flake, sichuan peppercorn, black pepper, white pepper], optional: 0.4}
  sauce: {as: soy_sauce, amount: 1 tbsp}
  savory: {pick: [oyster sauce], accept: [hoisin sauce, black bean sauce, chili garlic sauce, chili crisp, sriracha, fermented tofu], optional: 1, amount: 1 tbsp}
  wine: {as: shaoxing, accept: [sherry, sake, rice vinegar, black vinegar, lime juice, lemon juice, chicken stock, vegetable stock], otherwise: [water]}
  sweet: {as: cooks_sugar, amount: 1/2 tsp}
  sesame: {as: sesame_oil, amount: 1 tsp}
  topping: {accept: [sesame seed, roasted gram, peanut, cashew, almond, sliced almond, walnut, scallion, cilantro, chive, basil, thai basil, mint, parsley], optional: 0, room: 2, each: true,
      amount: {crispy fried onion: 3 tbsp, default: 0.8 dose}}
  grain: {optional: 0}
  seed_spice: {accept: [cumin, ground coriander, cumin seed, paprika, smoked paprika, garlic powder, onion powder, ground ginger, turmeric, curry powder], optional: 0,
      room: 2, each: true, amount: 0.6 dose}
steps:
  - part: rice
  - {do: whisk, add: [sauce, savory, wine, sweet]}
  - {do: wok_sear, fat: oil, add: protein}
  - {do: wok_toss, fat: oil, later: [onion, veg], until: {any cooking_leaf, any salad_leaf: just wilted, default: just tender}}
  - {do: bloom, add: [garlic, ginger, chile, seed_spice], minutes: 0.5, join: true}
  - {do: reduce, from: small_bowl, finish: false, minutes: 1,
     say: "[Return {protein} to the pan. ]Pour the sauce around the edge[, add {creamed,dried}] and toss until glossy, {time}.[ Off the heat, add {sesame}.]"}
  - {do: serve, add: topping, how: at once, with: grain, join: true}
