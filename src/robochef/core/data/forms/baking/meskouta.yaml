family: cake
aka: [cake, moroccan orange cake]
courses: [dessert, breakfast]
cuisines: [moroccan]
serves: 8
pan: [round, 9-inch]
baking: true
title: "[{cocoa:=cocoa powder:if}{extra:=any chocolate:if}Double Chocolate |{cocoa:=cocoa powder:if}Chocolate |{extra:=any chocolate:if}Chocolate Chunk |{fruit,extra} |{zest:1} ]Meskouta"
slots:
  fruit: {accept: [_baking_fruit, banana, mango, pineapple], reject: [_unbakeable_fruit], room: 2, star: true,
          cut: {cherry: halved, any orchard_fruit, any stone_fruit, any tropical_fruit, strawberry, rhubarb, banana: diced},
          prep: {crushed pineapple: well drained, apple, pear: "peeled, cored and diced"}, optional: 0, amount: 250 g}
  extra: {pick: [date], accept: [_mix_in], reject: [trail mix, banana chip], room: 2, star: true, optional: {by: fruit, none: 0.4, default: 0}, amount: {candied ginger: 1/4 cup, default: 2/3 cup}}
  eggs: {as: eggs, star: true, amount: 3}
  sugar: {as: dessert_sugar, amount: 3/4 cup}
  oil: {as: melted_butter, pick: [vegetable oil], accept: [any butter, olive oil, coconut oil], amount: {by: cheese, none: 1/2 cup, default: 1/3 cup}}
  liquid: {pick: [orange juice], accept: [any yogurt, any milk, any buttermilk, sour cream, cream, apple juice, coffee], amount: 1/2 cup, quiet: true}
  cheese: {accept: [cream cheese, mascarpone, ricotta], optional: 0, amount: 115 g, prep: {cream cheese: softened}}
  zest: {as: sweet_zest, amount: 1 tbsp}
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}, optional: 0}
  flour: {as: fine_flour, amount: {by: cocoa, none: 1 3/4 cup, default: 1 1/2 cup}}
  cocoa: {accept: [cocoa powder, _nutty_flour, semolina, cornmeal, any oats], optional: 0, amount: 1/3 cup, quiet: true}
  powder: [baking powder, 2 1/2 tsp]
  soda: seed_soda
  salt: [salt, 1/2 tsp]
  spice: {as: warm_spice, pick: [anise seed, cinnamon]}
  honey: {pick: [honey], otherwise: [apricot jam], accept: [_table_syrup, apricot jam, marmalade], amount: 1/4 cup, quiet: true}
  essence: {as: essence, pick: [orange blossom water]}
  spirit: seed_spirit
  nuts: {as: dessert_nut, room: 0, optional: {by: extra, any nut: 0, default: 1}}
steps:
  - {do: grease, lining: line the bottom with parchment paper}
  - {do: cream, add: [eggs, sugar, zest], minutes: 4, until: pale and thick, then: "Beat in {cheese,oil,liquid,vanilla}."}
  - {do: fold, say: "Stir {flour,cocoa,powder,soda,spice,salt} together and fold them in just until smooth.[ Fold in {extra}.]"}
  - {do: bake, in: pan, from: bowl, minutes: {by: fruit, none: 32-38, default: 42-48}, before: "Pour into {vessel}[ and scatter with {fruit}].", until: a toothpick in the center comes out clean}
  - {do: melt, work: 30, say: "Warm {honey,essence,spirit} in {vessel} and brush over the hot cake.[ Scatter with {nuts}.] Cool for 30 minutes before unmolding."}
