family: muffins
aka: [muffin]
means: {muffins: [], muffin: []}
courses: [breakfast, bread, dessert]
cuisines: [plain, american]
serves: 12
makes: "{12} muffins"
baking: true
title: "[{zest:1} |{spice:seed:1} ]{fruit,extra}[ {grain:=any oats}|{grain:=wheat bran, oat bran:if} Bran] Muffins"
vessels: {tin: [a muffin tin, the tin]}
slots:
  fruit:
    pick: [blueberry, raspberry, apple, blackberry, peach, cranberry]
    accept: [_baking_fruit, mango, pineapple]
    reject: [_unbakeable_fruit]
    optional: 1
    room: 2
    star: true
    amount: {any orchard_fruit: 280 g, default: 1 1/2 cup}
    cut: {any orchard_fruit, any stone_fruit, any tropical_fruit, strawberry, rhubarb: diced}
  extra:
    pick: [pecan, walnut, almond, chocolate chip]
    accept: [_mix_in, poppy seed]
    reject: [banana chip]
    optional: {by: fruit, none: 1, default: 0.35}
    room: 2
    star: true
    amount: {poppy seed: 2 tbsp, candied ginger: 1/4 cup, default: {by: fruit, none: 1 cup, default: 1/2 cup}}
  flour: {as: flour, accept: [any flour, self-rising flour], quiet: true, amount: {by: grain, none: 2 cup, default: 1 2/3 cup}}
  grain: {accept: [any oats, wheat bran, oat bran, wheat germ, flaxseed, cornmeal, semolina, _nutty_flour, coconut flour, bran cereal], optional: 0, room: 2, amount: {flaxseed: 1/4 cup, coconut flour: 2 tbsp, default: 1/2 cup}, quiet: true}
  sugar: {as: dessert_sugar, pick: {by: fruit, any orchard_fruit: [brown sugar], default: [sugar]}, amount: {by: syrup, none: 3/4 cup, default: 1/2 cup}}
  syrup: {accept: [_table_syrup, molasses], optional: 0, amount: 3 tbsp}
  powder: {pick: [baking powder], when: not flour = self-rising flour, amount: 2 tsp}
  soda: {as: seed_soda, pick: [baking soda], optional: {by: flour, self-rising flour: 0, default: 1}}
  salt: [salt, 1/2 tsp]
  spice: {as: warm_spice, pick: {by: fruit, any orchard_fruit, any stone_fruit: [cinnamon, cardamom, ground ginger]}}
  zest: {as: sweet_zest, pick: {by: fruit, any berry: [lemon zest], cranberry: [orange zest]}, optional: {by: extra, any chocolate: 0, default: 0.8}}
  eggs: {as: eggs, accept: [egg white], amount: {egg white: 3, default: 2}}
  dairy:
    pick: [yogurt, buttermilk, sour cream]
    otherwise: [rice milk]
    accept: [any yogurt, any milk, orange juice, applesauce]
    amount: {any milk, orange juice: 2/3 cup, any buttermilk: 3/4 cup, default: 1 cup}
    quiet: true
  butter: {as: melted_butter, accept: [any butter, coconut oil, vegetable oil, canola oil], amount: {any oil: 6 tbsp, default: 1/2 cup}}
  vanilla: plain_vanilla
  essence: essence
  top: {same: sugar, amount: 1 tbsp}
  crisp: {accept: [banana chip, granola], optional: 0, amount: 1/2 cup, prep: {banana chip: crushed}}
  yolk: seed_yolk
  spray: seed_spray
steps:
  - {do: do, in: tin, work: 1, say: "[Coat {12} cups of {vessel} with {spray}|Line {12} cups of {vessel} with paper cases]."}
  - {do: whisk, in: bowl, add: [flour, grain, sugar, powder, soda, spice, salt], join: true}
  - {do: whisk, in: second_bowl, add: [eggs, yolk, dairy, butter, syrup, zest, vanilla, essence], until: smooth}
  - {do: fold, in: bowl, from: second_bowl, say: "Pour the wet mixture into the dry and stir until only a few dry streaks remain. Fold in {fruit,extra}; the batter will be thick."}
  - {do: bake, in: tin, from: bowl, oven: 375, minutes: 20-25, before: "Divide the batter among the cups and sprinkle with {crisp,top}.",
     until: risen and golden and a toothpick comes out clean}
  - {do: cool, minutes: 5, where: in the tin, afterward: "lift the muffins onto {vessel:rack}"}
