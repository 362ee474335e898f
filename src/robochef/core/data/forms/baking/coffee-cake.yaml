family: cake
aka: [cake, crumb cake, streusel cake, buckle, butter cake]
courses: [dessert, breakfast]
cuisines: [plain, american]
serves: 9
pan: [square, 9-inch square]
baking: true
title: "[{fruit:1} {nuts:1}|{fruit}|{spice:1} {nuts:1}|{spice}|{vanilla}] Crumb Cake"
sides: [side-cream]
slots:
  fruit:
    pick: [apple, blueberry, peach, rhubarb, pear, raspberry]
    accept: [_baking_fruit, any jam]
    reject: [_unbakeable_fruit, quince paste, gulkand]
    optional: 0.65
    room: 2
    star: true
    amount: {any jam: 1/2 cup, default: 250 g}
    cut: {any orchard_fruit, any stone_fruit: diced}
  nuts: {pick: [pecan, walnut], accept: [any nut, any coconut, any oats], optional: 0.7, room: 2, star: true, amount: 1/2 cup}
  chips: {accept: [_baking_chips, any dried_fruit], optional: 0, amount: 1/2 cup}
  flour: {as: fine_flour, amount: 2 cup}
  powder: [baking powder, 1 1/2 tsp]
  soda: [baking soda, 1/2 tsp]
  salt: [salt, 1/2 tsp]
  butter: soft_butter
  sugar: {pick: [sugar], reject: [brown sugar, rock sugar], amount: 3/4 cup}
  eggs: eggs
  dairy: {pick: [sour cream], otherwise: [soy yogurt], accept: [any yogurt, any buttermilk, creme fraiche], amount: {any buttermilk: 3/4 cup, default: 1 cup}, quiet: true}
  vanilla: {as: plain_vanilla, amount: {vanilla bean: 1, default: 2 tsp}}
  essence: essence
  zest: {as: sweet_zest, pick: {by: fruit, any berry: [lemon zest], rhubarb, cranberry: [orange zest]}}
  flower: {accept: [lavender], optional: 0, amount: 2 tsp, prep: finely crushed}
  top_flour: {same: flour, amount: 3/4 cup}
  top_sugar: {pick: [brown sugar], otherwise: [sugar], amount: 1/2 cup}
  top_butter: {same: butter, amount: 5 tbsp, prep: {shortening: "", default: softened}}
  spice: {as: warm_spice, pick: [cinnamon], amount: {five-spice powder: 1 tsp, default: 1.5-2 dose}}
  icing_sugar: {optional: 0}
  spray: seed_spray
  yolk: seed_yolk
steps:
  - {do: grease, fat: spray}
  - {do: rub_in, in: small_bowl, with: [top_flour, top_sugar, spice, nuts], add: top_butter, until: it clumps, join: true, then: "Chill this topping while you make the batter."}
  - {do: cream, add: [butter, sugar, zest, flower], then: "Beat in {eggs,yolk}, one at a time[, and {vanilla,essence}]."}
  - {do: fold, add: [flour, powder, soda, salt], say: "Stir {add} together. Mix them in on low speed, in two additions with {dairy} between, just until smooth.[ Fold in {chips}.]"}
  - {do: bake, in: pan, from: [bowl, small_bowl], minutes: {by: fruit, none: 38-45, default: 45-55}, until: golden and a toothpick in the center comes out clean,
     before: "Spread the batter in {vessel}[, dot with {fruit}] and crumble the topping over it."}
  - {do: cool, minutes: 30, where: in the pan, afterward: cut into squares}
  - part: icing
