family: scones
aka: [shortcake, strawberry shortcake]
means: {strawberry shortcake: [strawberry]}
courses: [dessert]
cuisines: [plain, american, british, cajun]
serves: 6
makes: "{6} shortcakes"
baking: true
title: "[{zest:1} |{spice:seed:1} ]{fruit} Shortcakes"
slots:
  fruit: {pick: [strawberry, peach, blackberry], accept: [any berry, any stone_fruit, mango, apple, pear, rhubarb], reject: [acai, grape, pomegranate], room: 2, star: true, amount: 550-600 g, prep: {apple, pear: "peeled, cored and sliced"}}
  fruit_sugar: {pick: [sugar], accept: [honey, maple syrup, brown sugar], reject: [rock sugar], amount: {by: fruit, rhubarb: 1/2 cup, default: 3 tbsp}, quiet: true}
  juice: {pick: [lemon juice], accept: [lime juice, orange juice, balsamic vinegar, _fruit_liqueur, _dessert_spirit], optional: 1, amount: 1 tbsp, quiet: true}
  herb: {accept: [mint, basil], optional: 0, amount: 2 tbsp}
  flour: {as: fine_flour, accept: [baking mix, self-rising flour], amount: {baking mix: 2 1/4 cup, default: 2 cup}}
  powder: {pick: [baking powder], when: "not flour = baking mix, self-rising flour", amount: 1 tbsp}
  salt: {pick: [salt], when: "not flour = baking mix, self-rising flour", amount: 1/2 tsp}
  sugar: {pick: [sugar], room: 0, amount: 1/4 cup}
  zest: sweet_zest
  spice: {as: warm_spice, pick: {by: fruit, apple, pear: [cinnamon]}}
  butter: {as: cold_butter, amount: {by: flour, baking mix: 3 tbsp, default: 1/2 cup}}
  milk: {pick: [buttermilk, milk], accept: [any milk], otherwise: [water], amount: {by: flour, baking mix: 1/2 cup, default: 2/3 cup}, prep: cold, quiet: true}
  cream: {pick: [cream], otherwise: [coconut cream], exact: true, reject: [light cream, half-and-half], amount: 1 cup, prep: well chilled, quiet: true}
  cream_sugar: {pick: [powdered sugar], otherwise: [sugar], amount: 1 tbsp}
  vanilla: plain_vanilla
  tang: {accept: [sour cream, creme fraiche, mascarpone, greek yogurt, lemon curd], optional: 0, amount: 1/3 cup}
steps:
  - {do: toss, in: medium_bowl, when: "not fruit = apple, pear, rhubarb", say: "Toss {fruit} with {fruit_sugar,juice,herb} in {vessel}, crushing a few pieces, and leave to grow juicy while you bake."}
  - {do: simmer, in: saucepan, when: "fruit = apple, pear, rhubarb", minutes: 8-10, say: "Cook {fruit} with {fruit_sugar,juice} in {vessel} over medium heat, covered, stirring now and then, until tender and juicy, {time}.[ Add {herb}.] Leave to cool."}
  - {do: rub_in, with: [flour, sugar, powder, zest, spice, salt], add: butter, then: "Stir in {milk} with a fork, just to a soft dough."}
  - {do: bake, in: sheet, from: bowl, oven: 425, minutes: 14-17, work: 15, before: "Drop it in {6} mounds onto {vessel} lined with parchment paper.", until: risen and golden, then: Cool for 15 minutes.}
  - {do: whip, add: [cream, cream_sugar, vanilla], then: "[Fold in {tang}.]"}
  - {do: serve, say: "Split the shortcakes and fill with {fruit:ref}, the juices and {cream:ref}."}
