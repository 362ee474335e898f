family: cake
aka: [cake, parsi cake]
courses: [dessert]
cuisines: [indian]
serves: 8
pan: [round, 8-inch]
baking: true
title: "[{cocoa:=cocoa powder:if}Chocolate ][{fruit,extra} |{spice:1} ]Mawa Cake"
slots:
  fruit: {accept: [_baking_fruit, banana, mango, pineapple], reject: [_unbakeable_fruit], room: 2, star: true,
          cut: {cherry: halved, any orchard_fruit, any stone_fruit, any tropical_fruit, strawberry, rhubarb, banana: diced},
          prep: {crushed pineapple: well drained, apple, pear: "peeled, cored and diced"}, optional: 0, amount: 180 g}
  extra: {accept: [_mix_in], reject: [trail mix, banana chip], room: 2, star: true, optional: 0, amount: {candied ginger: 3 tbsp, default: 1/2 cup}}
  butter: soft_butter
  mawa: {pick: [khoya], exact: true, amount: 115 g, prep: {khoya: finely grated}, quiet: true}
  sugar: {as: dessert_sugar, amount: 3/4 cup}
  eggs: {as: eggs, star: true}
  flour: {as: fine_flour, amount: {by: cocoa, none: 1 1/4 cup, default: 1 cup}}
  cocoa: {accept: [cocoa powder, almond flour, semolina, cornmeal, any oats, chickpea flour], optional: 0, amount: 1/4 cup}
  powder: [baking powder, 1 1/4 tsp]
  soda: seed_soda
  salt: [salt, 1/4 tsp]
  cardamom: {pick: [cardamom], optional: 1, amount: 1 tsp}
  spice: {as: warm_spice, pick: [saffron], accept: [any sweet_spice, saffron], amount: {saffron: 1 pinch, default: 0.6 dose}}
  milk: {as: milk, accept: [any milk, any buttermilk, any yogurt, sour cream, cream], amount: 1/3 cup, quiet: true}
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}, optional: 0}
  zest: {as: sweet_zest, optional: 0}
  spirit: seed_spirit
  nuts: {pick: [pistachio, cashew], optional: 1, room: 0, amount: 1/4 cup}
steps:
  - {do: grease, lining: line the bottom with parchment paper}
  - {do: do, in: small_bowl, when: spice = saffron, work: 2, say: "Warm {milk}, crumble in {spice:=saffron} and leave to steep."}
  - {do: cream, add: [butter, mawa, sugar, zest], minutes: 4, then: "Beat in {eggs}, one at a time[, then {vanilla,spirit}]."}
  - {do: fold, in: bowl, from: small_bowl, say: "Stir {flour,cocoa,powder,soda,cardamom,spice,salt:!saffron} together and fold them in, by turns with {milk}.[ Fold in {extra}.]"}
  - {do: bake, in: pan, from: bowl, minutes: {by: fruit, none: 38-45, default: 45-55}, before: "Spread in {vessel}[ and scatter with {fruit,nuts}].", until: a toothpick in the center comes out clean}
  - {do: cool, minutes: 30, where: in the pan, afterward: turn out and cut into wedges}
