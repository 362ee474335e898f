family: fritters
aka: [pajeon, korean pancake, kimchi pancake, scallion pancake, buchimgae, savory pancake]
courses: [appetizer, snack, side, breakfast]
cuisines: [korean]
title: "Korean [{protein} and {veg:1}|{veg}] Pancakes"
makes: "{2} large pancakes"
salt: 0.8
slots:
  veg:
    pick: [scallion, kimchi, zucchini]
    accept: [garlic chive, carrot, any cabbage, potato, sweet potato, onion, leek, mushroom, shiitake, bell pepper, spinach, corn, bean sprout, kale, chard,
        asparagus, broccoli, butternut squash, parsnip, pea]
    count: 1-2
    room: 3
    star: true
    amount: {scallion, garlic chive, spinach, carrot, parsnip, any potato, any winter_squash: 170 g, default: 280 g}
    cut: {scallion, garlic chive: cut into 2-inch lengths, broccoli, asparagus: finely chopped,
        zucchini, any root, any potato, any winter_squash, bell pepper: cut into thin matchsticks, any onion: thinly sliced}
    size: 0.35
  protein: {pick: [shrimp, squid], accept: [bay scallop, oyster, crab, cooked shrimp, tuna, ham, corned beef, bacon bit], optional: 0.4, star: true, amount: {prosciutto: 60 g, ham: 100 g, default: 140 g},
      prep: {oyster: drained}, cut: {shrimp, squid, cooked shrimp, ham: chopped}, size: 1.5}
  flour: {pick: [flour], accept: [chickpea flour], amount: 1 cup}
  starch: {pick: [potato starch, cornstarch], accept: [rice flour], quiet: true, optional: 1, amount: 2 tbsp}
  water: [water, 1 cup]
  eggs: {pick: [egg], exact: true, optional: 0.7, amount: 1}
  garlic: {as: garlic, accept: [any fresh_chile], optional: 1, room: 2, amount: 0.5 dose}
  oil: {as: neutral_oil, amount: 4 tbsp}
  soy: {as: soy_sauce, amount: 3 tbsp}
  vinegar: {as: rice_vinegar, amount: 1 1/2 tbsp}
  sesame: {as: sesame_oil, amount: 1 tsp}
  flakes: {pick: [gochugaru], accept: [red pepper flake, gochujang], optional: 1, amount: 0.4 dose}
  seeds: {as: sesame_seeds, accept: [], amount: 1 tsp}
  yogurt: {accept: [yogurt, sour cream, mayonnaise], reject: [flavored yogurt], optional: 0, amount: 1/3 cup, quiet: true}
  yogurt_heat: {pick: [gochujang], room: 0, optional: 1, when: yogurt, amount: 2 tsp}
steps:
  - {do: whisk, add: [soy, vinegar, sesame, flakes, seeds], then: This is the dipping sauce.}
  - {do: whisk, in: bowl, add: [flour, starch, salt, eggs, water], until: barely smooth, then: "Fold in {veg,protein,garlic}."}
  - {do: fry, in: nonstick, from: bowl, finish: false, minutes: 8, work: 8,
     say: "Heat a generous spoonful of {oil} in {vessel} over medium-high heat. Spread in enough batter to make a thin 10-inch pancake and fry for {time:half} a side, pressing down and adding a little more at the flip, until crisp and cooked through. Repeat, to make {2} in all."}
  - {do: serve, say: "[Stir {yogurt_heat} into {yogurt}. ]Cut into squares[, drizzle with {yogurt}] and serve hot with the dipping sauce."}
