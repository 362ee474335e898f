family: quick_bread
aka: [bread, pandolce genovese, genoa cake]
courses: [bread, breakfast, dessert]
cuisines: [italian]
serves: 10
baking: true
title: "Genoese Pandolce with {fruit,dried,nuts:plural}"
slots:
  fruit: {accept: [apple, pear, banana, cranberry, blueberry, cherry, fig, carrot], optional: 0, star: true, amount: 150 g, cut: {cranberry, blueberry: "", carrot: grated, default: finely diced},
          prep: {apple, pear: "peeled, cored and finely diced"}}
  dried: {pick: [raisin, candied peel], accept: [any dried_fruit, any chocolate], reject: [banana chip], count: 2, room: 3, optional: 1, star: true, amount: {by: fruit, none: 1 1/4 cup, default: 2/3 cup}}
  nuts: {pick: [pine nut], accept: [any nut], reject: [trail mix, chestnut, candied nut], room: 2, star: true, optional: 1, amount: 1/3 cup}
  butter: soft_butter
  sugar: dessert_sugar
  honey: {accept: [_table_syrup, molasses], optional: 0, amount: 2 tbsp}
  zest: sweet_zest
  eggs: {as: eggs, amount: 1}
  milk: {as: milk, accept: [any milk, any buttermilk, yogurt, sour cream, marsala, orange juice], amount: {by: fruit, banana: 3 tbsp, default: 1/3 cup}, quiet: true}
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}, optional: 0}
  grain: {accept: [whole wheat flour, any oats, cornmeal, semolina, _nutty_flour, chickpea flour, wheat germ, wheat bran, oat bran], optional: 0, amount: 1/2 cup}
  flour: {as: flour, amount: {by: grain, none: 2 1/2 cup, default: 2 cup}}
  powder: [baking powder, 2 1/2 tsp]
  soda: seed_soda
  salt: [salt, 1/2 tsp]
  fennel: {pick: [fennel seed], accept: [anise seed], optional: 1, amount: 1 1/2 tsp}
  spice: {as: warm_spice, optional: 0}
steps:
  - {do: cream, add: [butter, sugar, zest], then: "Beat in {eggs,milk,honey,vanilla}."}
  - {do: fold, work: 3, say: "Stir in {flour,grain,powder,soda,fennel,spice,salt} to make a soft dough[, and work in {fruit,dried,nuts}]."}
  - {do: bake, in: sheet, from: bowl, minutes: 45-55, before: "Pat into a round 1 1/2 inches high on {vessel} lined with parchment paper, and score a lattice on top.", until: well browned and a skewer comes out clean}
  - {do: cool, minutes: 60, where: "on {vessel:rack}", afterward: slice}
