family: cornbread
aka: [mexican corn cake, pastel de elote]
courses: [bread, dessert, breakfast]
cuisines: [mexican]
serves: 8
pan: [round, 9-inch]
baking: true
title: "Pan de Elote[ with {fruit,extra:plural}]"
slots:
  corn: {pick: [corn], star: true, quiet: true, amount: 3 cup, size: 0.5}
  fruit: {accept: [_baking_fruit, banana, mango, pineapple], reject: [_unbakeable_fruit], room: 2, star: true,
          cut: {cherry: halved, any orchard_fruit, any stone_fruit, any tropical_fruit, strawberry, rhubarb, banana: diced},
          prep: {crushed pineapple: well drained, apple, pear: "peeled, cored and diced"}, optional: 0, amount: 170 g}
  extra: {accept: [_mix_in], reject: [trail mix, banana chip], room: 2, star: true, optional: 0, amount: {candied ginger: 3 tbsp, default: 1/2 cup}}
  eggs: {as: eggs, exact: true, star: true, accept: [egg white], amount: {egg white: 6, default: 4}}
  sweet: {pick: [condensed milk], amount: 1 can, quiet: true}
  dairy: {accept: [cream cheese, sour cream, yogurt, any milk, any buttermilk, cream], optional: 0, amount: 1/4 cup, quiet: true}
  butter: {as: melted_butter, amount: 6 tbsp}
  flour: {pick: [flour], accept: [any flour, masa harina], amount: 1/2 cup}
  grain: {pick: [cornmeal], accept: [semolina, any oats, _nutty_flour, cocoa powder], optional: 1, room: 2, amount: 1/4 cup}
  powder: [baking powder, 2 tsp]
  salt: [salt, 1/2 tsp]
  spice: {as: warm_spice, amount: 0.6 dose}
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}}
  zest: {as: sweet_zest, optional: 0}
steps:
  - {do: grease, lining: line the bottom with parchment paper}
  - {do: blend, add: [corn, eggs, sweet, dairy, butter, vanilla, zest], until: almost smooth, then: "Add {flour,grain,powder,spice,salt} and blend just to mix."}
  - {do: bake, in: pan, from: blender, minutes: 45-55, before: "Pour into {vessel}[ and scatter with {fruit,extra}].", until: golden and a toothpick comes out clean}
  - {do: cool, minutes: 30, where: in the pan, afterward: cut into wedges}
