family: muffins
aka: [muffin]
courses: [breakfast, bread, dessert]
cuisines: [american, plain]
serves: 12
makes: "{12} muffins"
baking: true
title: "[{zest} |{spice:seed:1} ]{fruit,extra} Muffins"
vessels: {tin: [a muffin tin, the tin]}
slots:
  fruit:
    pick: [blueberry, raspberry, apple, blackberry, peach, cranberry]
    accept: [_baking_fruit, any tropical_fruit]
    optional: 1
    room: 2
    star: true
    amount: 1 1/2 cup
    cut: {any orchard_fruit, any stone_fruit, any tropical_fruit, strawberry, rhubarb: diced}
  extra:
    pick: [pecan, walnut, almond, chocolate chip]
    accept: [any nut, any dried_fruit, any chocolate, any coconut, poppy seed]
    optional: {by: fruit, none: 1, default: 0.35}
    room: 2
    star: true
    amount: {poppy seed: 2 tbsp, default: {by: fruit, none: 1 cup, default: 1/2 cup}}
    cut: {chocolate chip: "", any chocolate: chopped}
  flour: flour
  oats: {accept: [any oats], optional: 0, amount: 1/3 cup}
  sugar: {pick: {by: fruit, any orchard_fruit: [brown sugar], default: [sugar]}, accept: [brown sugar], amount: 3/4 cup}
  powder: [baking powder, 2 tsp]
  salt: [salt, 1/2 tsp]
  spice: {pick: {by: fruit, any orchard_fruit, any stone_fruit: [cinnamon, cardamom, ground ginger]}, accept: [any sweet_spice], optional: 1, room: 2, amount: 1-1.3 dose, each: true}
  zest: {pick: {by: fruit, any berry: [lemon zest], cranberry: [orange zest]}, accept: [any zest], optional: 0.8, amount: 2 tsp}
  eggs: eggs
  dairy: {pick: [yogurt, buttermilk, sour cream], otherwise: [oat milk, water], accept: [any yogurt, any milk], amount: {any milk, water: 2/3 cup, buttermilk: 3/4 cup, default: 1 cup}, quiet: true}
  butter: {as: butter, otherwise: [vegetable oil], amount: {any oil: 6 tbsp, default: 1/2 cup}, prep: {any oil: "", default: melted}}
  vanilla: {as: vanilla, amount: 1.5 dose}
  top: {same: sugar, amount: 1 tbsp}
steps:
  - {do: do, in: tin, work: 1, say: "Line {12} cups of {vessel} with paper cases."}
  - {do: whisk, in: bowl, add: [flour, oats, sugar, powder, spice, salt]}
  - {do: whisk, in: second_bowl, add: [eggs, dairy, butter, zest, vanilla], until: smooth}
  - {do: fold, in: bowl, from: second_bowl, say: "Pour the wet mixture into the dry and stir until only a few dry streaks remain. Fold in {fruit,extra}; the batter will be thick."}
  - {do: bake, in: tin, from: bowl, oven: 375, minutes: 20-25, before: "Divide the batter among the cups and sprinkle with {top}.",
     until: risen and golden and a toothpick comes out clean}
  - {do: cool, minutes: 5, where: in the tin, afterward: "lift the muffins onto {vessel:rack}"}
