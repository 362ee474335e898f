family: fritters
aka: [japanese pancake, cabbage pancake, savory pancake]
courses: [main, snack, appetizer]
cuisines: [japanese]
title: "[{protein} and {veg:1}|{veg}] Okonomiyaki"
makes: "{4} pancakes"
slots:
  veg: {pick: [cabbage], accept: [any cabbage, carrot, zucchini, kale, brussels sprout, leek, corn, bean sprout, kimchi, mushroom], room: 3, star: true,
      amount: {any cabbage: 500 g, default: 340 g},
        cut: {carrot, zucchini: coarsely grated, corn, bean sprout: "", default: finely chopped}, size: 0.6}
  protein: {pick: [bacon, shrimp], accept: [squid, bay scallop, cooked shrimp, crab, ham, cooked chicken, cooked pork, tuna, cheddar, mozzarella], exact: true,
      optional: {by: course, main: 1, default: 0.5}, star: true, amount: 170 g,
            cut: {shrimp, squid, cooked shrimp, ham, any cured: chopped}, size: {any shellfish: 2}}
  flour: {pick: [flour], amount: 1 1/4 cup}
  lift: {pick: [baking powder], optional: 1, amount: 1/2 tsp}
  dashi: {pick: [dashi], otherwise: [water], amount: 3/4 cup}
  eggs: {pick: [egg], exact: true, amount: 4}
  scallions: {as: scallions, amount: 4}
  ginger: {pick: [pickled ginger], accept: [ginger, soy sauce], optional: 0.8, amount: {pickled ginger: 2 tbsp, default: 2 tsp}, cut: {pickled ginger: chopped}}
  oil: {as: neutral_oil, amount: 3 tbsp}
  sauce: {pick: [tonkatsu sauce], accept: [worcestershire sauce, teriyaki sauce], optional: 1, amount: {worcestershire sauce: 1 tbsp, default: 1/4 cup}}
  mayo: {pick: [japanese mayonnaise], accept: [mayonnaise], optional: 1, amount: 1/4 cup}
  topping: {pick: [bonito flake, nori], accept: [furikake, sesame seed], optional: 1, count: 2, each: true, amount: 0.6 dose}
steps:
  - {do: render, in: nonstick, add: protein, when: protein = any cured, to: plate, then: Wipe out the pan.}
  - {do: whisk, in: bowl, add: [flour, lift, salt, dashi, eggs], until: just smooth}
  - {do: fold, add: [veg, protein, scallions, ginger], then: There should be only just enough batter to bind., join: true}
  - {do: fry, in: nonstick, from: bowl, finish: false, minutes: 10, work: 12,
     say: "Heat a little of {oil} in {vessel} over medium heat. Pat in mounds of the mixture, 6 inches wide and 3/4 inch thick. Cover and cook for {time:half} a side, until browned and set in the center. Repeat with the rest."}
  - {do: serve, before: "[Brush with {sauce}. ][Zigzag {mayo} over them.]", add: topping, how: hot}
