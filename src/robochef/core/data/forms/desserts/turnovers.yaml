family: pie
aka: [turnover, hand pies, danish, pastelitos, chaussons]
courses: [dessert]
cuisines: [plain, french, american, british, caribbean]
serves: 8
makes: "{8} turnovers"
baking: true
title: "[{spice:seed:1} ][{fruit} and {cheese}|{fruit}] Turnovers"
slots:
  pastry: {pick: [puff pastry], accept: [crescent roll dough], star: true, quiet: true, amount: {crescent roll dough: 454 g, default: 2}}
  fruit:
    pick: {by: cuisine, caribbean: [pineapple, mango], default: [apple, cherry, blueberry, pear, peach]}
    accept: [_baking_fruit, jam, cherry pie filling, apple pie filling, fruit pie filling, mincemeat, quince paste, chocolate-hazelnut spread, any chocolate]
    reject: [_unbakeable_fruit]
    star: true
    amount: {any jam, any sweet_sauce, any chocolate: 2/3 cup, any prepared: 3/4 cup, default: 340 g}
    prep: {crushed pineapple: well drained, any orchard_fruit: "peeled, cored and finely diced"}
    cut: {any stone_fruit, any tropical_fruit: diced}
  sugar: {as: dessert_sugar, when: "fruit = any orchard_fruit, any stone_fruit, any berry, any tart_fruit, any tropical_fruit", amount: {by: fruit, any tart_fruit: 1/2 cup, default: 3 tbsp}}
  starch: {pick: [cornstarch], otherwise: [flour], when: sugar, amount: 2 tsp}
  juice: {pick: {by: cuisine, caribbean: [lime juice], default: [lemon juice]}, otherwise: [water], when: sugar, amount: 1 tbsp, quiet: true}
  spice: {as: warm_spice, pick: {by: fruit, any orchard_fruit, peach: [cinnamon]}, when: sugar, amount: 0.6 dose}
  cheese: {pick: [cream cheese], accept: [ricotta, mascarpone, cottage cheese], optional: {by: cuisine, caribbean: 1, default: 0.2}, amount: 85 g, prep: at room temperature}
  cheese_sugar: {pick: [sugar], when: cheese, room: 0, amount: 2 tbsp}
  vanilla: {as: plain_vanilla, when: cheese, optional: 0.5, amount: {vanilla bean: 1, default: 1/2 tsp}}
  extra: {accept: [any nut, any dried_fruit], optional: 0, room: 2, amount: 1/4 cup}
  wash: {pick: [egg], exact: true, otherwise: [rice milk], accept: [milk], amount: {egg: 1, default: 2 tbsp}, prep: {egg: beaten}}
  top: {pick: [sugar], accept: [turbinado sugar], reject: [brown sugar], amount: 1 tbsp}
  zest: {as: sweet_zest, when: sugar, optional: 0, amount: 1 tsp}
  icing_sugar: {optional: 0}
steps:
  - {do: simmer, in: saucepan, when: sugar, minutes: 6-8, work: 20,
     say: "Stir {fruit,sugar,starch,juice,spice,zest} in {vessel} over medium heat until soft and thick, {time}. Spread on a plate and cool completely."}
  - {do: do, in: sheet, from: saucepan, work: 12, before: "[Beat {cheese} with {cheese_sugar,vanilla} until smooth.]",
     say: "Lay out {pastry}, cold,[{pastry:=crescent roll dough:if} pinch the seams shut, roll it a little thinner] and cut it into {8} squares of about 5 inches. Spoon {cheese,fruit,extra} onto the middles, fold into triangles and seal the edges with a fork."}
  - {do: do, work: 2, say: "Set them on {vessel} lined with parchment paper. Brush with {wash}, sprinkle with {top} and cut a slit in each."}
  - {do: bake, oven: {by: pastry, crescent roll dough: 375, default: 400}, minutes: {by: pastry, crescent roll dough: 15-18, default: 22-26}, until: puffed and deep golden}
  - {do: cool, minutes: 15, join: true, then: The filling stays hot.}
  - part: icing
