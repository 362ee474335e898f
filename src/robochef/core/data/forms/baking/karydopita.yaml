family: cake
aka: [cake, greek walnut cake, syrup cake]
courses: [dessert]
cuisines: [greek]
serves: 12
pan: [square, 9-inch square]
baking: true
title: "[{cocoa:if}Chocolate |{chocolate:if}Chocolate Chunk ][{fruit:1} ][{nuts:!walnut:if}Greek {nuts:1} Syrup Cake|Karydopita (Walnut Syrup Cake)]"
slots:
  nuts: {pick: [walnut], accept: [any nut], reject: [trail mix, chestnut, candied nut], room: 2, star: true, exact: true, amount: 1 1/2 cup, cut: finely chopped}
  fruit: {accept: [apple, pear, banana, fig, apricot, cherry, plum, peach, carrot, any dried_fruit], reject: [banana chip], optional: 0, room: 2, star: true, amount: {any dried_fruit: 100 g, default: 180 g}, cut: {raisin, currant: "", carrot: grated, default: finely diced},
          prep: {apple, pear: "peeled, cored and finely diced"}}
  chocolate: {accept: [any chocolate], optional: 0, star: true, quiet: true, amount: 100 g}
  eggs: {as: eggs, star: true, amount: 3}
  sugar: dessert_sugar
  oil: {as: melted_butter, pick: [olive oil]}
  milk: {pick: [greek yogurt], accept: [any milk, any yogurt, any buttermilk, sour cream, orange juice], amount: 1/2 cup, quiet: true}
  zest: sweet_zest
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}, optional: 0}
  flour: {as: fine_flour, amount: 3/4 cup}
  crumbs: {pick: [semolina], accept: [breadcrumb, almond flour, cornmeal, quick oat], reject: [seasoned breadcrumb], otherwise: [cornmeal], amount: 1/2 cup}
  cocoa: {accept: [cocoa powder], optional: 0, amount: 3 tbsp, quiet: true}
  powder: [baking powder, 2 tsp]
  soda: seed_soda
  spice: warm_spice
  clove: {pick: [ground clove], optional: 1, amount: 1/4 tsp}
  salt: [salt, 1/4 tsp]
  syrup_sugar: {pick: [sugar], room: 0, amount: 1/2 cup}
  honey: {pick: [honey], otherwise: [sugar], accept: [_table_syrup], amount: 1/3 cup}
  herb: {accept: [mint, basil, thyme, rosemary, bay leaf], optional: 0, amount: 1 dose, cut: ""}
  water: [water, 3/4 cup]
  spirit: {as: seed_spirit, pick: [brandy], optional: 1}
steps:
  - {do: grease}
  - {do: reduce, in: small_saucepan, minutes: 5, say: "Simmer {syrup_sugar,honey,herb} with {water} in {vessel} for {time:exact}.[ Strain out {herb:ref}.][ Stir in {spirit}.] Leave this syrup to cool."}
  - {do: cream, add: [eggs, sugar], minutes: 4, until: pale and thick, then: "Beat in {oil,milk,zest,vanilla}."}
  - {do: fold, say: "Stir {flour,crumbs,cocoa,powder,soda,spice,clove,salt} together and fold them in with {nuts,fruit,chocolate}."}
  - {do: bake, in: pan, from: bowl, minutes: {by: fruit, none, any dried_fruit: 32-38, default: 38-45}, before: "Pour into {vessel}.", until: a toothpick in the center comes out clean}
  - {do: rest, from: small_saucepan, minutes: 120, say: "Cut the hot cake into diamonds in its pan and slowly ladle the syrup over. Let it soak for {time:exact}."}
