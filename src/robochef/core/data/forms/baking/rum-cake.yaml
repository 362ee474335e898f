family: cake
aka: [cake, caribbean rum cake]
courses: [dessert]
cuisines: [caribbean]
serves: 10
pan: [round, 9-inch]
baking: true
title: "[{cocoa:=cocoa powder:if}Chocolate [{fruit,extra} ]|{extra:=any chocolate:if}[{fruit} ]Chocolate Chunk |{fruit,extra} |Island ]Rum Cake"
slots:
  fruit: {accept: [_baking_fruit, banana, mango, pineapple], reject: [_unbakeable_fruit], room: 2, star: true,
          cut: {cherry: halved, any orchard_fruit, any stone_fruit, any tropical_fruit, strawberry, rhubarb, banana: diced},
          prep: {crushed pineapple: well drained, apple, pear: "peeled, cored and diced"}, optional: 0, amount: 200 g}
  extra: {pick: [coconut, raisin], accept: [_mix_in], reject: [trail mix, banana chip], room: 2, star: true, optional: {by: fruit, none: 1, default: 0}, amount: {candied ginger: 1/4 cup, default: 2/3 cup}}
  butter: soft_butter
  sugar: {as: dessert_sugar, pick: [brown sugar], accept: [sugar], amount: 3/4 cup}
  zest: {as: sweet_zest, pick: {by: extra, any chocolate: [orange zest], default: [lime zest]}}
  eggs: {as: eggs, star: true, amount: 3}
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}}
  flour: {as: fine_flour, amount: {by: cocoa, none: 1 1/2 cup, default: 1 1/4 cup}}
  cocoa: {accept: [cocoa powder, cornmeal, _nutty_flour], optional: 0, amount: 1/3 cup}
  powder: [baking powder, 1 1/2 tsp]
  soda: seed_soda
  salt: [salt, 1/2 tsp]
  spice: warm_spice
  milk: {pick: [coconut milk], accept: [any milk, any buttermilk, any yogurt, sour cream, cream], amount: 1/2 cup, quiet: true}
  glaze: {same: butter, amount: 3 tbsp, prep: {shortening: "", default: softened}}
  syrup: {pick: [sugar], accept: [honey, maple syrup], reject: [rock sugar], amount: 1/3 cup}
  juice: {pick: [water], accept: [pineapple juice, orange juice, lime juice, coffee], amount: 3 tbsp}
  rum: {pick: [dark rum], accept: [rum], exact: true, star: true, quiet: true, amount: 1/3 cup}
  spirit: seed_spirit
steps:
  - {do: grease, lining: line the bottom with parchment paper}
  - {do: cream, add: [butter, sugar, zest], then: "Beat in {eggs}, one at a time[, and {vanilla}]."}
  - {do: fold, say: "Stir {flour,cocoa,powder,soda,spice,salt} together and fold them in, by turns with {milk}.[ Fold in {fruit,extra}.]"}
  - {do: bake, in: pan, from: bowl, minutes: {by: fruit, none: 32-38, default: 40-45}, before: "Spread in {vessel}.", until: a toothpick in the center comes out clean}
  - {do: reduce, in: small_saucepan, minutes: 3, meanwhile: true, say: "Simmer {glaze,syrup,juice} in {vessel} for {time:exact}. Off the heat, stir in {rum,spirit}."}
  - {do: rest, in: pan, from: small_saucepan, minutes: 120, say: "Prick the hot cake all over and spoon the syrup on, a little at a time. Let it soak for {time:exact} before unmolding."}
