family: quick_bread
aka: [tea bread, fruit loaf, loaf]
courses: [bread, breakfast, dessert]
cuisines: [british]
serves: 10
pan: [loaf, 9-by-5-inch]
baking: true
title: "[{fruit,nuts} ]Bara Brith (Welsh Fruit Loaf)"
slots:
  fruit: {accept: [apple, pear, banana, carrot], optional: 0, star: true, amount: 150 g, prep: {banana: well mashed, default: peeled and grated}}
  dried: {pick: [raisin, currant, golden raisin], accept: [any dried_fruit], reject: [banana chip, candied ginger], count: 2, room: 3, star: true, amount: 300 g}
  tea: {pick: [tea], accept: [coffee, apple juice, orange juice], amount: {by: fruit, none: 1 1/4 cup, default: 1 cup}, prep: hot, quiet: true}
  sugar: {as: dessert_sugar, pick: [dark brown sugar], accept: [sugar], amount: 2/3 cup}
  spirit: seed_spirit
  eggs: {as: eggs, amount: 1}
  jam: {pick: [marmalade], accept: [_table_syrup, molasses], optional: 1, amount: 2 tbsp}
  grain: {accept: [whole wheat flour, any oats, cornmeal, semolina, _nutty_flour, chickpea flour, wheat germ, wheat bran, oat bran], optional: 0, amount: 1/2 cup}
  flour: {as: flour, amount: {by: grain, none: 2 1/4 cup, default: 1 3/4 cup}}
  powder: [baking powder, 1 tbsp]
  salt: [salt, 1/2 tsp]
  spice: {as: warm_spice, pick: [cinnamon, allspice], count: 2}
  zest: {as: sweet_zest, optional: 0}
  nuts: {accept: [any nut], reject: [trail mix, chestnut, candied nut], room: 2, star: true, optional: 0, amount: 1/2 cup}
  butter: {as: soft_butter, pick: [salted butter], optional: 1, amount: 1/4 cup}
steps:
  - {do: soak, in: bowl, minutes: 120, say: "Stir {dried,sugar,spirit} with {tea} in {vessel}, cover and soak for {time:exact}, or overnight."}
  - {do: stir, say: "Without draining, beat in {eggs,jam,zest,fruit}. Stir in {flour,grain,powder,spice,salt,nuts}."}
  - {do: bake, in: pan, from: bowl, oven: 325, minutes: 75-90, before: "Grease {vessel}, line it with parchment paper and scrape in the batter.", until: a skewer comes out clean, then: "Cover loosely with foil if it darkens early."}
  - {do: cool, minutes: 60, where: "on {vessel:rack}", then: "Slice thickly[ and spread with {butter}]."}
