family: breaded
courses: [main]
title: "[{crust}-Crusted|Crisp Pan-Fried] {protein}[{browned:if} with Browned Butter]"
sides: [side-vegetable, side-salad]
slots:
  protein:
    pick: [chicken breast, pork chop]
    accept: [any poultry_cut, any chop, any white_fish, salmon, trout, tofu, tempeh, pork loin, cube steak, shrimp, oyster, liver, chicken liver, eggplant, green tomato]
    reject: [duck breast, lamb chop, veal chop, skate, smoked haddock]
    amount: {tofu, tempeh, oyster, shrimp: 450 g, default: 560 g}
    prep: {shrimp: peeled and deveined, oyster: shucked, chicken liver: trimmed, chicken tender, cube steak: patted dry, any white_fish, any oily_fish: cut into thin portions, tofu: drained and cut into 1/2-inch slabs,
           tempeh, eggplant, green tomato, liver: sliced 1/2 inch thick, default: cut 1/2 inch thick}
  crust:
    pick: [sesame seed, cornmeal, almond]
    accept: [any nut, sesame seed, flaxseed, sunflower seed, pumpkin seed, hemp seed, desiccated coconut, cornmeal, semolina, polenta, any oats, rice flour, chickpea flour, almond flour, cornstarch,
             wheat germ, any hard_cheese, cornflake, saltine, pretzel, potato chip, tortilla chip, any crumb]
    reject: [trail mix, candied nut, chestnut]
    optional: 0.95
    room: 2
    amount: {any seed: 1/2 cup, default: 3/4 cup}
    prep: {any nut, pumpkin seed, sunflower seed: very finely chopped, any cracker, cornflake: finely crushed}
  flour: {pick: [flour], otherwise: [cornstarch], star: true, quiet: true, amount: {by: crust, none: 3/4 cup, default: 1/4 cup}}
  coat: {accept: [egg, egg white, any buttermilk, yogurt, any mayonnaise, tahini, dijon mustard, pesto, any milk], optional: 0, amount: {egg: 1, egg white: 2, dijon mustard: 2 tbsp, default: 1/4 cup}}
  paste_flour: {pick: [flour], otherwise: [cornstarch], room: 0, amount: {by: coat, none: 1/3 cup, default: 2 tbsp}}
  water: {pick: [water], room: 0, amount: {by: coat, none: 1/2 cup, tahini: 1/3 cup, default: 2 tbsp}}
  sauce: {accept: [any hot_sauce, any vinegar, soy sauce, worcestershire sauce, any mustard, garlic, ginger], optional: 0, room: 2, amount: 0.7 dose}
  spice: {as: cuisine_rub, pick: [paprika, garlic powder], optional: 0.8, count: 1}
  woody: {accept: [_cooking_herb, any zest], reject: [lavender], optional: 0, room: 2}
  oil: {as: neutral_oil, amount: 1/2 cup, quiet: true}
  lemon: {pick: [lemon], accept: [lime], optional: 0.95, amount: 1, quiet: true}
  browned: {pick: [butter], room: 0, exact: true, optional: 1, when: [not crust, not coat], amount: 3 tbsp}
  pepper: {as: pepper, amount: 1 tsp, divided: true}
steps:
  - {do: season, in: medium_bowl, add: protein}
  - {do: whisk, in: medium_bowl, say: "Whisk {coat,sauce,paste_flour,water} in {vessel} to a thin batter. Mix {crust,flour,spice,woody,salt,pepper} on a plate[{crust:if}|, and rub in a spoonful of the batter to make craggy bits]."}
  - {do: do, in: medium_bowl, minutes: 10, work: 5, say: "Dip {protein} in the batter, let the excess drip off and press firmly into the dry mixture. Leave on a rack for {time:exact} so that the crust sticks."}
  - {do: sear, in: skillet, from: medium_bowl, minutes: {by: protein, shrimp, oyster: 4, any white_fish, any oily_fish: 5-6, default: 6-8}, until: {by: protein, any tofu, any tender_veg: golden and crisp, default: "the crust is golden[ and {done}]"},
     say: "Heat {oil} in {vessel} over [{crust:if}medium|medium-high] heat. Fry in two batches for {time:half} a side, until {until}. Drain on a rack."}
  - {do: fry, in: small_saucepan, when: browned, finish: false, minutes: 3, say: "Cook {browned} in {vessel} over medium heat until golden brown and nutty, {time}, and spoon it around the pieces."}
  - {do: serve, with: lemon, how: hot}
