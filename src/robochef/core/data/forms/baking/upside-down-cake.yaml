family: cake
aka: [cake, upside down cake]
courses: [dessert]
cuisines: [plain, american, caribbean, french]
serves: 8
pan: [round, 9-inch]
baking: true
title: "[{spirit:=rum, bourbon} |{spice:seed:1} ]{fruit} Upside-Down Cake"
sides: [side-cream]
slots:
  fruit:
    pick: {by: cuisine, caribbean: [pineapple, banana, mango], french: [apple, pear, apricot], default: [pineapple, plum, peach, pear]}
    accept: [any orchard_fruit, any stone_fruit, rhubarb, cranberry, blueberry, orange]
    room: 2
    star: true
    amount: {cranberry, blueberry: 300 g, default: 400-450 g}
    cut: {banana: halved lengthwise, fig, apricot, cherry: halved, rhubarb: cut into short lengths, cranberry, blueberry, canned pineapple, canned peach: "", default: sliced 1/3 inch thick}
  nuts: {accept: [any nut, maraschino cherry], optional: 0, amount: 1/3 cup}
  butter: {as: soft_butter, accept: [any butter]}
  top_butter: {same: butter, amount: 1/4 cup, prep: softened}
  top_sugar: {pick: [brown sugar], otherwise: [sugar], amount: 1/2 cup}
  spirit: {as: seed_spirit, pick: {by: cuisine, caribbean: [dark rum]}, accept: [_dessert_spirit, _table_syrup], optional: 1, amount: 1 tbsp}
  sugar: {pick: [sugar], reject: [brown sugar, rock sugar], amount: 2/3 cup}
  eggs: eggs
  vanilla: plain_vanilla
  essence: essence
  zest: sweet_zest
  flour: {as: fine_flour, amount: {by: meal, none: 1 1/2 cup, default: 1 1/4 cup}}
  meal: {accept: [cornmeal, almond flour, desiccated coconut], optional: 0, amount: 1/3 cup}
  powder: [baking powder, 1 1/2 tsp]
  soda: seed_soda
  salt: [salt, 1/2 tsp]
  spice: {as: warm_spice, pick: {by: cuisine, caribbean: [allspice], default: {by: fruit, any orchard_fruit: [cinnamon, ground ginger], any stone_fruit: [cardamom]}}}
  milk: {pick: [milk], accept: [any milk, buttermilk, sour cream, yogurt, pineapple juice, orange juice, coconut milk], amount: 1/2 cup, quiet: true}
steps:
  - {do: grease, lining: line the bottom with parchment paper, say: "Grease {vessel} (a deep one, with a solid base) and {lining}."}
  - {do: melt, add: [top_butter, top_sugar, spirit], minutes: 3, until: bubbling and smooth, then: "Spread it in {vessel:pan} and arrange {fruit,nuts} snugly on top.", join: true}
  - {do: cream, add: [butter, sugar, zest], then: "Beat in {eggs}, one at a time[, and {vanilla,essence}]."}
  - {do: fold, add: [flour, meal, powder, soda, spice, salt], say: "Stir {add} together. Mix them in on low speed, in two additions with {milk} between, just until smooth."}
  - {do: bake, in: pan, from: [small_saucepan, bowl], minutes: 42-50, before: "Spread the batter gently over {fruit:ref} and set {vessel} on a baking sheet.",
     until: deep golden and a toothpick in the center comes out clean}
  - {do: cool, minutes: 10, afterward: "run a knife around the edge, invert onto a plate and peel off the paper. Serve warm"}
