family: pancakes
aka: [greek pancakes]
courses: [breakfast, dessert]
cuisines: [greek]
makes: "{16} small pancakes"
baking: true
title: "[{fruit} ]Tiganites with {honey}[ and {nuts:1:plural}]"
slots:
  fruit: {accept: [any orchard_fruit, any stone_fruit, any berry, banana], reject: [_unbakeable_fruit], optional: 0, room: 2, star: true, amount: 170 g, cut: {blueberry, raspberry: "", default: finely diced},
          prep: {apple, pear: "peeled, cored and finely diced"}}
  bits: {accept: [any dried_fruit, any chocolate, feta], optional: 0, room: 2, amount: 60 g}
  flour: {as: flour, amount: {by: grain, none: 1 1/2 cup, default: 1 cup}}
  grain: {accept: [whole wheat flour, any oats, cornmeal, semolina, _nutty_flour, chickpea flour, wheat germ, wheat bran, oat bran], optional: 0, amount: 1/2 cup}
  powder: [baking powder, 2 tsp]
  soda: seed_soda
  sugar: {as: dessert_sugar, amount: 1 tbsp}
  salt: [salt, 1/2 tsp]
  eggs: {as: eggs, optional: 1, amount: 1}
  yogurt: {pick: [greek yogurt], accept: [any yogurt, ricotta, sour cream, cottage cheese], amount: 1/2 cup, quiet: true}
  milk: {as: milk, accept: [any milk, any buttermilk], amount: 3/4 cup, quiet: true}
  zest: {as: sweet_zest, amount: 1 tsp}
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}, optional: 0}
  oil: {as: olive_oil, amount: 1/3 cup}
  honey: {pick: [honey], otherwise: [date syrup], accept: [_table_syrup], amount: 1/3 cup}
  spice: {as: warm_spice, reject: [ginger, anise seed, rose petal, thandai masala], amount: 0.5 dose}
  nuts: {as: dessert_nut, room: 2, amount: {sesame seed: 1 tbsp, default: 1/3 cup}}
steps:
  - {do: whisk, in: bowl, add: [flour, grain, powder, soda, sugar, salt], then: "Whisk in {eggs,yogurt,milk,zest,vanilla} to make a thick batter.[ Fold in {fruit,bits}.] Rest for 10 minutes.", work: 12}
  - {do: fry, in: skillet, from: bowl, finish: false, minutes: 5, work: 10, say: "Heat {oil} in {vessel} over medium heat. Drop in heaped tablespoons of batter, a few at a time, and fry until puffed and crisp at the edges, 2 to 3 minutes a side. Drain on paper towels."}
  - {do: serve, say: "Pile on a plate, drizzle with {honey}[ and sprinkle with {spice,nuts}]. Eat hot."}
