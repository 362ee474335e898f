family: cake
aka: [cake, torta di ricotta]
courses: [dessert, breakfast]
cuisines: [italian]
serves: 8
pan: [springform, 9-inch]
baking: true
title: "Italian [{cocoa:=cocoa powder:if}Chocolate ]Ricotta Cake with [{fruit,extra:plural}|{zest:1}]"
slots:
  extra: {accept: [_mix_in], reject: [trail mix, banana chip], room: 2, star: true, optional: 0, amount: {candied ginger: 1/4 cup, default: 2/3 cup}}
  fruit: {pick: [pear, apricot, cherry], accept: [_baking_fruit, banana, mango, pineapple], reject: [_unbakeable_fruit], room: 2, star: true,
          cut: {cherry: halved, any orchard_fruit, any stone_fruit, any tropical_fruit, strawberry, rhubarb, banana: diced},
          prep: {crushed pineapple: well drained, apple, pear: "peeled, cored and diced"}, optional: {by: extra, none: 0.8, default: 0}, amount: 280 g}
  ricotta: {pick: [ricotta], exact: true, star: true, quiet: true, amount: 250 g}
  butter: soft_butter
  sugar: {as: dessert_sugar, amount: 1 cup}
  eggs: {as: eggs, star: true, amount: 3}
  milk: {accept: [any milk, cream, yogurt, sour cream, mascarpone, any buttermilk], optional: 0, amount: 1/4 cup, quiet: true}
  cocoa: {accept: [cocoa powder, cornmeal, semolina, any oats, _nutty_flour], optional: 0, amount: 1/3 cup}
  zest: {as: sweet_zest, pick: {by: cocoa, cocoa powder: [orange zest], default: {by: extra, any chocolate: [orange zest], default: [lemon zest, orange zest]}}, amount: 1 tbsp}
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}}
  spirit: seed_spirit
  flour: {as: fine_flour, amount: {by: cocoa, none: 1 1/2 cup, default: 1 1/4 cup}}
  powder: [baking powder, 2 tsp]
  soda: seed_soda
  salt: [salt, 1/2 tsp]
  spice: {as: warm_spice, optional: 0}
  dust: {as: seed_dusting, pick: [powdered sugar], optional: 1}
steps:
  - {do: grease, lining: line the bottom with parchment paper}
  - {do: cream, add: [butter, sugar, zest], then: "Beat in {ricotta,milk}, then {eggs}, one at a time[, and {vanilla,spirit}]."}
  - {do: fold, say: "Stir {flour,cocoa,powder,soda,spice,salt} together and fold them in[ with {extra}] just until smooth."}
  - {do: bake, in: pan, from: bowl, minutes: {by: fruit, none: 42-48, default: 50-58}, before: "Spread in {vessel}[ and press {fruit} lightly into the top].", until: a toothpick in the center comes out clean}
  - {do: cool, minutes: 60, where: in the pan, afterward: "unmold[ and dust with {dust}]"}
