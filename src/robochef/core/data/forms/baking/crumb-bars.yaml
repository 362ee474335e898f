family: bars
aka: [bars, oat bars, date squares, jam bars, squares]
courses: [dessert]
cuisines: [plain, american, british]
serves: 16
makes: "{16} squares"
pan: [square, 8-inch square]
baking: true
title: "{fruit}[ {nuts:1}| {oats}] Crumb Bars"
slots:
  fruit:
    pick: [blueberry, raspberry, blackberry, apricot, rhubarb, date]
    accept: [_baking_fruit, jam, marmalade, cranberry sauce, apple butter, dried apricot, dried fig, prune, raisin, mincemeat, dulce de leche]
    reject: [_unbakeable_fruit]
    star: true
    amount: {any jam, mincemeat, dulce de leche: 1 cup, any dried_fruit: 1 1/2 cup, default: 375 g}
    cut: {any orchard_fruit, any stone_fruit, strawberry: diced}
  water: {pick: [water], accept: [orange juice], when: fruit = any dried_fruit, amount: 3/4 cup}
  fruit_sugar: {pick: [sugar], when: "fruit = any orchard_fruit, any stone_fruit, any berry, any tart_fruit", room: 0, amount: {by: fruit, any tart_fruit: 1/2 cup, default: 1/4 cup}}
  starch: {pick: [cornstarch], otherwise: [flour], when: fruit_sugar, amount: 1 tbsp}
  juice: {pick: [lemon juice], accept: [lime juice], when: "fruit = any orchard_fruit, any stone_fruit, any berry, any dried_fruit", optional: 1, amount: 1 tbsp, quiet: true}
  flour: {as: flour, amount: {by: oats, none: 2 cup, default: 1 1/4 cup}}
  oats: {pick: [oat], accept: [any oats], optional: 1, amount: 1 1/4 cup}
  sugar: {as: dessert_sugar, pick: [brown sugar], otherwise: [sugar], amount: 2/3 cup}
  powder: {pick: [baking powder], accept: [baking soda], optional: 1, amount: {baking soda: 1/4 tsp, default: 1/2 tsp}}
  salt: [salt, 1/2 tsp]
  spice: {as: warm_spice, pick: [cinnamon, ground ginger, cardamom], optional: 0.7}
  zest: sweet_zest
  butter: {as: melted_butter, amount: 3/4 cup}
  vanilla: plain_vanilla
  essence: essence
  nuts: {pick: [sliced almond, pecan, walnut], accept: [any nut, any coconut, _baking_chips], optional: 0.4, room: 2, amount: 1/2 cup}
steps:
  - {do: simmer, in: saucepan, when: water, minutes: 8-10, say: "Simmer {fruit} with {water,juice} in {vessel}, mashing now and then, until thick and spreadable, {time}."}
  - {do: mix, add: [flour, oats, sugar, powder, spice, zest, salt], then: "Stir in {butter,vanilla,essence} to make damp clumps."}
  - {do: do, in: pan, from: bowl, work: 3, say: "Line {vessel} with parchment paper and press two-thirds of the mixture firmly into it."}
  - {do: do, in: pan, work: 3, then: "Crumble the rest of the mixture[ and {nuts}] on top.",
     say: "[Toss {fruit} with {fruit_sugar}[ and {starch}][, add {juice}] and spread over the base.|Spread {fruit} over the base[ and sprinkle with {juice:seed}].]"}
  - {do: bake, oven: 375, minutes: {by: fruit_sugar, none: 28-32, default: 40-45}, until: "deep golden[{fruit_sugar:if} and bubbling at the edges]"}
  - {do: cool, minutes: 120, where: in the pan, afterward: "lift out and cut into {16} squares"}
