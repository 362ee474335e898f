family: custard
aka: [clafouti, flaugnarde]
courses: [dessert, breakfast]
cuisines: [french, plain]
serves: 6
pan: [pie, 9-inch]
baking: true
title: "{fruit} Clafoutis"
slots:
  fruit:
    pick: [cherry, pear, plum, apricot, raspberry, blackberry]
    accept: [any orchard_fruit, any stone_fruit, any berry, sour cherry, prune]
    reject: [_unbakeable_fruit, strawberry]
    room: 2
    star: true
    amount: {prune: 200 g, any berry: 350 g, default: 400 g}
    cut: {any orchard_fruit: thinly sliced, cherry: ""}
  butter: {pick: [butter], accept: [any butter], otherwise: [vegetable oil], amount: 1 tbsp}
  eggs: {as: eggs, exact: true, amount: 3}
  sugar: dessert_sugar
  flour: {as: fine_flour, amount: 1/2 cup}
  salt: pinch_of_salt
  milk: {as: milk, accept: [any milk, half-and-half], amount: {by: cream, none: 1 1/4 cup, default: 3/4 cup}}
  cream: {pick: [cream], accept: [creme fraiche, sour cream], optional: 0.6, amount: 1/2 cup, quiet: true}
  vanilla: plain_vanilla
  essence: {as: essence, pick: {by: fruit, any stone_fruit: [almond extract]}, optional: 0.5}
  spirit: {as: seed_spirit, pick: {by: fruit, cherry: [kirsch], pear, prune, apple: [brandy]}, optional: 0.5, amount: 1 tbsp}
  zest: {as: sweet_zest, pick: {by: fruit, raspberry, blackberry, blueberry: [lemon zest]}, amount: 1 tsp}
  spice: warm_spice
  nuts: {as: dessert_nut, optional: 0.3, prep: null, pick: [sliced almond]}
  dusting: {as: seed_dusting, pick: [powdered sugar], optional: 1}
steps:
  - {do: grease, fat: butter, then: "Spread {fruit} in it."}
  - {do: whisk, in: bowl, add: [eggs, sugar, salt], minutes: 1, until: frothy, then: "Whisk in {flour} until smooth, then {milk,cream,vanilla,essence,spirit,zest,spice}."}
  - {do: bake, in: pan, from: bowl, minutes: 38-45, before: "Pour the batter over {fruit:ref}[ and scatter {nuts} on top].", until: "puffed, golden and just set in the center"}
  - {do: cool, minutes: 15, say: "Cool for {time:exact} (it will sink a little)[, dust with {dusting}] and serve warm."}
