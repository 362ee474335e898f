family: porridge
aka: [bircher muesli, muesli]
courses: [breakfast]
cuisines: [plain, american]
serves: 2
title: "[{spread} and {fruit:1} |{flavor} and {fruit:1} |{fruit} ]Overnight Oats"
slots:
  oats: {pick: [oat], accept: [any oats], star: true, amount: 1 cup}
  milk: {as: milk, accept: [any milk, any buttermilk, apple juice, orange juice], amount: 1 cup}
  yogurt: {pick: [greek yogurt], accept: [any yogurt, applesauce, pumpkin puree], optional: 1, amount: 1/2 cup, quiet: true}
  seeds: {pick: [chia seed], accept: [flaxseed, hemp seed, protein powder], optional: 0.8, room: 2, each: true, amount: 1 tbsp}
  sweet: {pick: [maple syrup, honey], otherwise: [sugar], accept: [_table_syrup, brown sugar, jam], amount: 4 tsp, quiet: true}
  spread: {pick: [peanut butter, almond butter], accept: [any nut_butter], optional: 0.25, amount: 2 tbsp}
  flavor: {accept: [cocoa powder, matcha, espresso powder], optional: 0, amount: {cocoa powder: 1 tbsp, default: 1 tsp}}
  fruit: {pick: [blueberry, strawberry, banana, raspberry, mango, apple], accept: [_soft_fruit, any orchard_fruit], reject: [acai], optional: 1, room: 3, star: true, amount: 150-180 g, cut: {any orchard_fruit: diced}}
  dried: {accept: [any dried_fruit, chocolate chip], optional: 0, room: 2, amount: 3 tbsp}
  spice: {as: warm_spice, pick: {by: fruit, any orchard_fruit, banana: [cinnamon]}, amount: 0.5 dose}
  vanilla: {as: plain_vanilla, optional: 0.6, amount: {vanilla bean: 1, default: 1/2 tsp}}
  salt: pinch_of_salt
  nuts: {as: dessert_nut, optional: {by: spread, none: 0.8, default: 0}, room: 2, amount: {sesame seed: 2 tsp, default: 3 tbsp}}
steps:
  - {do: whisk, in: medium_bowl, add: [milk, yogurt, sweet, spread, flavor, spice, vanilla, salt], then: "Stir in {oats,seeds,dried}."}
  - {do: chill, minutes: 360, say: "Divide between {2} jars, cover and refrigerate for at least {time:exact}, or up to 3 days."}
  - {do: serve, say: "Stir well[, top with {fruit,nuts}] and eat cold."}
