family: cake
aka: [cake, syrup cake, cane syrup cake]
courses: [dessert]
cuisines: [cajun]
serves: 9
pan: [square, 8-inch square]
baking: true
title: "[{cocoa:=cocoa powder:if}Chocolate ]Gâteau de Sirop[ with {fruit,extra,nuts:plural}]"
slots:
  fruit: {accept: [_baking_fruit, banana, mango, pineapple], reject: [_unbakeable_fruit], room: 2, star: true,
          cut: {cherry: halved, any orchard_fruit, any stone_fruit, any tropical_fruit, strawberry, rhubarb, banana: diced},
          prep: {crushed pineapple: well drained, apple, pear: "peeled, cored and diced"}, optional: 0, amount: 200 g}
  extra: {accept: [any dried_fruit, any coconut, _baking_chips], optional: 0, room: 2, star: true, amount: {candied ginger: 1/4 cup, default: 1/2 cup}}
  nuts: {pick: [pecan], accept: [any nut], reject: [trail mix, chestnut, candied nut], room: 2, star: true, optional: 1, amount: 2/3 cup}
  syrup: {pick: [cane syrup], accept: [golden syrup, maple syrup, honey, molasses], amount: {molasses: 2/3 cup, default: 1 cup}}
  sugar: {pick: [brown sugar], optional: {by: syrup, molasses: 1, default: 0}, amount: {by: syrup, molasses: 1/2 cup, default: 2 tbsp}, quiet: true}
  oil: {as: melted_butter, pick: [vegetable oil], amount: 1/3 cup}
  eggs: {as: eggs, amount: 1}
  milk: {pick: [buttermilk], accept: [any milk, any yogurt, sour cream, coffee, applesauce, pumpkin puree, sweet potato puree], amount: 1/2 cup}
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}}
  spirit: seed_spirit
  zest: {as: sweet_zest, optional: 0}
  flour: {as: flour, amount: {by: cocoa, none: 1 3/4 cup, default: 1 1/2 cup}}
  cocoa: {accept: [cocoa powder, cornmeal, any oats, _nutty_flour], optional: 0, amount: 1/3 cup}
  powder: [baking powder, 1 tsp]
  soda: [baking soda, 1/2 tsp]
  spice: {as: warm_spice, pick: [cinnamon]}
  ginger: {pick: [ground ginger], optional: 1, amount: 1 tsp}
  salt: [salt, 1/2 tsp]
  cream: {pick: [whipped cream], accept: [ice cream, whipped topping, creme fraiche], optional: 1, amount: 1 1/2 cup}
steps:
  - {do: grease, lining: line it with parchment paper}
  - {do: whisk, in: bowl, add: [syrup, sugar, oil, eggs, milk, vanilla, spirit, zest], until: smooth}
  - {do: fold, say: "Stir {flour,cocoa,powder,soda,spice,ginger,salt} together and fold them in[ with {fruit,extra}]."}
  - {do: bake, in: pan, from: bowl, minutes: 40-48, before: "Pour into {vessel}[ and scatter with {nuts}].", until: it springs back and a toothpick comes out clean}
  - {do: cool, minutes: 20, then: "Cut into squares and serve warm[, with {cream}]."}
