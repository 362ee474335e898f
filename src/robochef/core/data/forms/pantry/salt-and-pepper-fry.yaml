family: fritters
aka: [fritto misto]
courses: [appetizer, side]
salt: 0.7
title: "Crisp Salt-and-Pepper {main:plural}"
slots:
  main:
    pick: [zucchini, mushroom, squid, onion]
    accept: [shrimp, squid, any white_fish, onion, red onion, sweet onion, shallot, any mushroom, zucchini, yellow squash, eggplant, green tomato, okra, cauliflower, broccoli, green bean, asparagus,
             fennel, sweet potato, delicata squash, bell pepper, artichoke heart, tofu, paneer, halloumi]
    reject: [skate, smoked haddock, morel]
    star: true
    room: 2
    amount: {any onion, any frying_cheese, artichoke heart: 340 g, default: 450 g}
    cut: {shrimp, green bean, asparagus: "", squid, any onion: cut into rings, any white_fish, tofu, any frying_cheese: cut into fingers, any mushroom, okra, artichoke heart: halved, cauliflower, broccoli: cut into small florets,
          default: sliced 1/4 inch thick}
    size: thin
  dredge: {pick: [flour], otherwise: [cornstarch], room: 0, amount: 1/4 cup}
  flour: {pick: [flour], otherwise: [rice flour], accept: [any flour, rice flour, chickpea flour], quiet: true, amount: 3/4 cup}
  lift: {pick: [cornstarch], accept: [baking powder, cornmeal, semolina, sesame seed], optional: 0.9, amount: {baking powder: 1 tsp, default: 2 tbsp}}
  water: {pick: [club soda], otherwise: [water], accept: [beer], amount: 1 cup, prep: ice-cold}
  spice: {as: cuisine_rub, optional: 0, count: 1}
  oil: {pick: [vegetable oil], accept: [any oil], quiet: true, amount: 2 cup, prep: for frying}
  garnish: {accept: [any soft_herb, any zest, any hard_cheese, any scallion, any fresh_chile, sev], optional: 0, room: 2, amount: 0.7 dose}
  dip: {pick: [lemon], accept: [lime, any mayonnaise, tartar sauce, marinara sauce, chutney, sweet chili sauce, ranch dressing], optional: 0.9, amount: {lemon, lime: 1, default: 1/2 cup}}
  pepper: {as: pepper, accept: [any pepper, peppercorn], amount: {white pepper: 1/2 tsp, default: 1 tsp}, divided: true}
  salt: {pick: [salt], amount: {by: main, halloumi: 1/4 tsp, default: 3/4 tsp}, divided: true}
steps:
  - {do: toss, say: "Pat {main} dry and toss with {dredge} in {vessel}.", work: 2}
  - {do: whisk, in: medium_bowl, say: "Just before frying, stir {flour,lift,spice,salt,pepper,water} in {vessel} to a thin, slightly lumpy batter."}
  - {do: fry, in: saucepan, from: [bowl, medium_bowl], finish: false, minutes: {by: main, any shellfish, any white_fish: 4, default: 12}, work: 10,
     say: "Heat {oil} to 365°F in a deep saucepan, no more than a third full. Dip a handful of pieces at a time in the batter, let them drip and fry until crisp, golden and cooked through, [{main:=squid, shrimp:if}about 2 minutes|3 to 4 minutes]. Drain on a rack, and let the oil reheat between batches."}
  - {do: serve, say: "Sprinkle with {garnish,salt,pepper} and serve at once[, with {dip}]."}
