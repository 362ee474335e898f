family: scones
aka: [scone]
means: {scones: [], scone: []}
courses: [bread, breakfast, dessert]
cuisines: [plain, british, american]
serves: 8
makes: "{8} scones"
baking: true
title: "[{syrup} |{spice:seed:1} |{zest:1} ][{fruit,extra} |{dairy:=cream, buttermilk} ]Scones"
slots:
  fruit: {pick: [blueberry, raspberry], accept: [_baking_fruit], reject: [_unbakeable_fruit], optional: {by: cuisine, british: 0, default: 0.4}, star: true, amount: 130 g, cut: {any orchard_fruit, any stone_fruit, strawberry: finely diced},
          prep: {apple, pear: "peeled, cored and finely diced"}}
  extra:
    pick: {by: cuisine, british: [currant, golden raisin], default: [dried cranberry, currant, candied ginger, chocolate chip, pecan]}
    accept: [_mix_in, poppy seed, lavender]
    reject: [banana chip]
    optional: {by: fruit, none: 1, default: 0}
    room: 2
    star: true
    amount: {poppy seed: 1 tbsp, lavender: 2 tsp, candied ginger: 1/3 cup, default: 1/2 cup}
  flour: {as: flour, accept: [any flour, self-rising flour, baking mix], quiet: true, amount: {by: oats, none: 2 cup, default: 1 2/3 cup}}
  oats: {accept: [any oats, cornmeal, almond flour, wheat germ, oat bran, cornstarch], optional: 0, amount: {cornstarch, wheat germ: 1/3 cup, default: 1/2 cup}, quiet: true}
  sugar: {as: dessert_sugar, amount: 1/4 cup}
  powder: {pick: [baking powder], when: "not flour = self-rising flour, baking mix", amount: 2 1/2 tsp}
  soda: seed_soda
  tartar: {accept: [cream of tartar], optional: 0, amount: 1/2 tsp}
  salt: {pick: [salt], when: not flour = baking mix, amount: 1/2 tsp}
  spice: {as: warm_spice, pick: {by: fruit, any orchard_fruit, any stone_fruit: [cinnamon]}}
  zest: {as: sweet_zest, pick: {by: extra, dried cranberry, chocolate chip: [orange zest], any nut, any chocolate: [], default: [lemon zest]}, optional: 0.7}
  butter: {as: cold_butter, amount: {by: flour, baking mix: 2 tbsp, default: 6 tbsp}}
  eggs: {as: eggs, optional: 1, amount: 1}
  dairy: {pick: {by: cuisine, british: [milk], default: [cream, buttermilk]}, otherwise: [water], accept: [any milk, any cream, any yogurt, sour cream], amount: {by: flour, baking mix: 1/3 cup, default: {by: eggs, none: 3/4 cup, default: {any milk, any buttermilk, half-and-half, light cream, water: 1/2 cup, default: 2/3 cup}}}, quiet: true}
  syrup: {accept: [maple syrup, honey], optional: 0, amount: 1 tbsp}
  vanilla: {as: plain_vanilla, optional: 0.6}
  essence: essence
  wash: {same: dairy, amount: 1 tbsp}
  beside: {pick: {by: cuisine, british: [clotted cream, strawberry jam]}, accept: [jam, lemon curd, marmalade], count: 2, optional: 1, each: true, amount: 1/2 cup}
  icing_sugar: {optional: {by: cuisine, british: 0, default: 0.3}}
steps:
  - {do: rub_in, with: [flour, oats, sugar, powder, soda, tartar, spice, zest, salt], add: butter, then: "[Toss in {fruit,extra}.]"}
  - {do: stir, work: 2, say: "[Beat {eggs} with {dairy,syrup,vanilla,essence}, pour in|Add {dairy,syrup,vanilla,essence}] and stir with a fork just until a shaggy dough forms."}
  - {do: do, in: sheet, from: bowl, work: 15, say: "Pat it into a round 1 inch thick and cut into {8} wedges. Set them apart on {vessel} lined with parchment paper, and chill for 10 minutes."}
  - {do: bake, oven: 400, minutes: 18-22, before: "Brush with {wash}.", until: risen and golden}
  - {do: cool, minutes: 10, where: "on {vessel:rack}"}
  - part: icing
  - {do: do, add: beside, join: true, say: "Serve with {add}."}
