family: salsa
aka: [chutney, tomato chutney, vegetable chutney]
courses: [sauce]
cuisines: [indian]
title: "South Indian {veg} Chutney"
serves: 6
salt: 1
slots:
  veg:
    pick: [tomato, red bell pepper, carrot]
    accept: [any tomato, bell pepper, zucchini, yellow squash, eggplant, cabbage, cauliflower, broccoli, any winter_squash, sweet potato, daikon, radish, turnip, parsnip, chayote,
        ridge gourd, bottle gourd, green tomato, tomatillo, spinach, kale, chard, celery, onion, apple, pineapple, green mango, plum, cooked beet, pea]
    reject: [spaghetti squash, crushed pineapple]
    room: 2
    star: true
    amount: {any cooking_leaf, any hardy_leaf: 225 g, default: 340 g}
    cut: {any root, any winter_squash, sweet potato: grated, pea: "", default: chopped}
    size: {any root, any winter_squash, sweet potato: 0.5}
  oil: {as: indian_oil, amount: 3 tbsp, divided: true}
  tempering: {accept: [urad dal, chana dal], optional: 0, room: 3, each: true, amount: 2 tbsp, prep: "", size: 0.008, quiet: true}
  dal: {pick: [peanut], accept: [cashew, sesame seed, roasted gram, almond], optional: {by: tempering, none: 0.7}, exact: true, amount: 2 tbsp, cut: ""}
  chile: {as: green_chile, accept: [any fresh_chile, cayenne, red chile powder, red pepper flake]}
  aromatics: {pick: [ginger, garlic], accept: [cumin, cumin seed, ground coriander, turmeric], optional: 1, count: 2, room: 3, each: true, amount: 0.7 dose}
  coconut: {pick: [desiccated coconut], accept: [fresh coconut, cilantro, mint], optional: 1, amount: 1/4 cup}
  sour: {pick: [tamarind paste], accept: [lemon juice, lime juice, cider vinegar], otherwise: [lemon juice], optional: 1, amount: {tamarind paste: 2 tsp, default: 1 tbsp}}
  sweet: {as: cooks_sugar, pick: [jaggery], amount: 1 tsp}
  seeds: {as: indian_seeds, pick: [mustard seed, curry leaf], accept: [cumin seed, fenugreek seed, nigella seed, asafoetida], count: 2, optional: null}
steps:
  - {do: toast, in: skillet, add: tempering, heat: simmer, minutes: 4-5, to: blender, say: "Toast {add} in {vessel}, dry, over medium heat until deep golden, {time}. Grind to a powder in {vessel:to}."}
  - {do: fry, in: skillet, fat: oil, add: [veg, salt], minutes: 8, until: very soft and no longer watery}
  - {do: bloom, add: [dal, chile, aromatics], minutes: 2, join: true, then: Cool for 5 minutes., work: 5}
  - {do: blend, from: skillet, say: "Blend it all with {coconut,sour,sweet} to a thick, slightly coarse paste, adding water by the spoonful only as needed. Scrape into a bowl."}
  - {do: temper, in: small_skillet, fat: oil, add: seeds, until: crackling, then: Pour over the chutney.}
  - {do: serve, how: at room temperature, then: It keeps for 3 days in the refrigerator.}
