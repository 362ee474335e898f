family: cake
aka: [cake, ginger cake, spice cake, honey cake, parkin]
courses: [dessert]
cuisines: [plain, british, american, caribbean]
serves: 9
pan: [square, 8-inch square]
baking: true
title: {by: cuisine, caribbean: "Jamaican Ginger Cake", default: "Sticky [{fruit:1} |{syrup:!molasses} |{liquid:=stout} ]Gingerbread"}
sides: [side-cream]
slots:
  syrup: {pick: [molasses], accept: [golden syrup, honey, date syrup], star: true, quiet: true, amount: 1/2 cup}
  ginger: {pick: [ground ginger], star: true, quiet: true, amount: 2 1/2 tsp}
  fresh_ginger: {pick: [ginger], optional: {by: cuisine, caribbean: 1, default: 0.4}, quiet: true, amount: 1 tbsp}
  spice: {as: warm_spice, pick: {by: cuisine, caribbean: [allspice], default: [cinnamon]}, reject: [ground ginger, ginger, thandai masala, rose petal], quiet: true}
  second_spice: {pick: [ground clove, nutmeg], accept: [black pepper], optional: 1, amount: 1/4 tsp, quiet: true}
  fruit: {accept: [apple, pear, raisin, golden raisin, date, prune, candied ginger, walnut, pecan], optional: 0, room: 2, amount: {any orchard_fruit: 1, default: 1/2 cup}, cut: {any orchard_fruit: diced}}
  butter: {pick: [butter], accept: [any butter, shortening, lard, vegetable oil], amount: 1/2 cup}
  sugar: {as: dessert_sugar, pick: [dark brown sugar], accept: [brown sugar], otherwise: [sugar]}
  liquid: {pick: [milk, buttermilk], otherwise: [water], accept: [any milk, coffee, stout, applesauce], amount: 3/4 cup, quiet: true}
  eggs: {as: eggs, amount: 1}
  spirit: {as: seed_spirit, pick: {by: cuisine, caribbean: [dark rum]}, optional: 1}
  zest: sweet_zest
  vanilla: {as: plain_vanilla, optional: 0}
  flour: {as: flour, amount: 1 3/4 cup}
  soda: {pick: [baking soda], amount: {by: syrup, molasses, date syrup: 1 tsp, default: 1/2 tsp}}
  powder: {pick: [baking powder], optional: {by: syrup, molasses, date syrup: 0, default: 1}, amount: {by: syrup, molasses, date syrup: 1/2 tsp, default: 1 tsp}}
  salt: [salt, 1/2 tsp]
  icing_sugar: {optional: 0.2}
  spray: seed_spray
steps:
  - {do: grease, fat: spray, lining: line it with parchment paper}
  - {do: melt, in: saucepan, add: [butter, sugar, syrup], minutes: 3, work: 5,
     say: "Warm {add} in {vessel} over low heat, stirring until smooth. Cool for 5 minutes, then whisk in {liquid,eggs,fresh_ginger,spirit,zest,vanilla}."}
  - {do: whisk, in: bowl, add: [flour, soda, powder, ginger, spice, second_spice, salt]}
  - {do: whisk, in: bowl, from: saucepan, join: true, say: "Pour in the warm mixture and whisk just until smooth.[ Fold in {fruit}.]"}
  - {do: bake, in: pan, from: bowl, minutes: 35-42, before: "Pour into {vessel}.", until: the top springs back and a toothpick comes out clean}
  - {do: cool, minutes: 45, say: "Cool in {vessel} for {time:exact}. Well wrapped, it is even stickier the next day."}
  - part: icing
