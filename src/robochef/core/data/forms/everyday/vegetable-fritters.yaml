family: fritters
aka: [fritters, zucchini fritters, corn fritters, latkes, potato pancakes]
courses: [appetizer, side, breakfast]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, chinese, korean, thai, japanese,
           vietnamese]
title: "[{cuisine}-Style ]{veg}[ and {extra,cheese:1}] Fritters"
makes: "{12} fritters"
salt: 0.8
slots:
  veg:
    pick:
      by: cuisine
      italian, greek, french, middle_eastern, korean: [zucchini]
      british: [potato, parsnip]
      spanish: [potato]
      indian, moroccan: [carrot, sweet potato, onion]
      japanese, chinese: [cabbage]
      vietnamese: [sweet potato]
      plain: [zucchini, corn, carrot, potato]
      default: [corn]
    accept: [zucchini, yellow squash, corn, pea, potato, sweet potato, carrot, parsnip, beet, celery root, kohlrabi, turnip, butternut squash, cabbage, broccoli,
             cauliflower, onion, leek]
    reject: [pearl onion, baby potato, baby carrot]
    room: 2
    star: true
    amount: {zucchini, yellow squash, potato: 570 g, cabbage, onion, leek: 340 g, default: 400 g}
    cut: {corn: "", pea: thawed and lightly crushed, broccoli, cauliflower: cut into florets, cabbage, onion, leek: finely sliced, default: coarsely grated}
    size: {beet: 0.2, default: 0.35}
  extra: {accept: [ham, cooked bacon, crab, cooked shrimp, chorizo, spinach, kimchi, bell pepper, pimiento, roasted red pepper, fresh coconut], optional: 0, amount: 85 g, cut: finely chopped}
  flour:
    as: flour
    pick: {by: cuisine, indian: [chickpea flour], thai, vietnamese: [rice flour], default: [flour]}
    accept: [any flour, chickpea flour, rice flour, cornmeal, any crumb]
    amount: {cornmeal: 1/3 cup, default: {by: veg, corn, pea: 2/3 cup, default: 1/2 cup}}
    size: 0.1
    quiet: true
  egg: {pick: [egg], amount: {by: flour, any crumb: 3, default: {by: veg, broccoli, cauliflower, any root: 3, default: 2}}}
  binder: {pick: [flour], room: 0, optional: 1, when: "flour = cornmeal, any crumb", amount: 1/4 cup}
  lift: {pick: [baking powder], optional: 1, amount: 3/4 tsp}
  garlic: {as: garlic, optional: 0.6, amount: 1-2}
  ginger: {as: cuisine_ginger, pick: {by: cuisine, indian, japanese, chinese: [ginger]}, amount: 2 tsp}
  sauce: {as: cuisine_sauce, reject: [any thick_sauce, browning sauce, wasabi], optional: {by: cuisine, korean: 0, default: 1}, amount: {horseradish: 2 tbsp, default: 0.5 dose}, each: true}
  paste: {as: cuisine_paste, pick: {by: cuisine, thai: [red curry paste]}, amount: 0.5 dose}
  spice: {as: cuisine_spice, amount: 0.6 dose, each: true}
  spice2: {as: cuisine_spice2, amount: 0.5 dose}
  chile: second_chile
  herb: {as: cuisine_herb, amount: 0.6 dose, optional: {by: cuisine, italian, greek, french, caribbean: 1}}
  scallions: {as: scallions, optional: {by: veg, any onion: 0, default: 1}}
  fresh: {as: cuisine_fresh, accept: [any soft_herb], optional: {by: cuisine, chinese, korean, japanese, cajun, caribbean: 0, default: 1}}
  zest: seed_zest
  cheese: {as: cuisine_cheese, pick: {by: cuisine, italian, plain: [parmesan], greek, middle_eastern: [feta], mexican: [cotija], american, british: [cheddar], french: [gruyere], spanish: [manchego]},
           accept: [_cheese, halloumi, ricotta], cut: {halloumi: grated}}
  pepper: {as: pepper, amount: 1/4 tsp}
  oil: {as: cuisine_oil, amount: 1/4 cup}
  dip:
    pick:
      by: cuisine
      thai, vietnamese: [sweet chili sauce]
      japanese: [tonkatsu sauce]
      korean: [soy sauce]
      chinese: [black vinegar]
      indian: [green chutney]
      italian: [marinara sauce]
      spanish: [aioli]
      cajun: [remoulade]
      caribbean: [mango chutney]
      greek, middle_eastern, moroccan: [greek yogurt]
      default: [sour cream]
    accept: [_dollop, any mayonnaise, salsa, guacamole, chutney, applesauce, tzatziki, smoked salmon, lemon, lime, any vinegar, ketchup, sweet chili sauce, barbecue sauce, hoisin sauce, plum sauce, ranch dressing]
    reject: [flavored yogurt]
    optional: 1
    quiet: true
    amount: {lemon, lime: 1, soy sauce, any vinegar: 2 tbsp, smoked salmon: 115 g, default: 1/3 cup}
steps:
  - {do: do, in: saucepan, when: "veg = broccoli, cauliflower", work: 10, say: "Boil {veg:=broccoli, cauliflower:ref} in {vessel} of water for 4 minutes. Drain well, cool and chop finely."}
  - {do: do, in: colander, when: "veg = zucchini, yellow squash, potato, cabbage, kohlrabi, turnip, onion, leek", work: 12,
     say: "Toss {veg} with {salt} in {vessel} and leave for 10 minutes, then wring as dry as you can in a clean towel."}
  - {do: whisk, in: bowl, add: [egg, garlic, ginger, chile, paste, spice, spice2, herb, sauce, zest, salt, pepper],
     then: "Stir in {veg,extra,scallions,fresh,cheese}, then {flour,binder,lift}, to make a thick batter that just holds together."}
  - {do: fry, in: nonstick, from: bowl, fat: oil, finish: false, minutes: 6-8, work: 8,
     say: "Heat {fat} in {vessel} over medium heat. Drop in scant 1/4-cup scoops of batter, a few at a time, and flatten to 1/2 inch. Fry for {time:half} a side, until deep golden and cooked through."}
  - {do: serve, in: platter, say: "Drain on paper towels and serve hot[, with {dip}]."}
