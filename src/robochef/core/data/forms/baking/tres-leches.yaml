family: cake
aka: [cake, tres leches cake, pastel de tres leches]
courses: [dessert]
cuisines: [mexican, caribbean]
serves: 9
pan: [dish, 8-inch square]
baking: true
title: "[{cocoa:=cocoa powder:if}Chocolate |{spirit:1} ]Tres Leches Cake[ with {fruit:plural}]"
slots:
  fruit: {pick: {by: cuisine, caribbean: [mango, pineapple], default: [strawberry, peach]}, accept: [_soft_fruit, banana, any melon, orange, mandarin, pear, persimmon], reject: [acai, custard apple, guava, crushed pineapple], room: 3, star: true, optional: 0.8, amount: 300 g}
  eggs: {as: eggs, exact: true, star: true, amount: 4, prep: at room temperature}
  sugar: {as: dessert_sugar, amount: 1/2 cup}
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}}
  flour: {as: fine_flour, amount: {by: cocoa, none: 1 cup, default: 3/4 cup}}
  cocoa: {accept: [cocoa powder, almond flour, cornstarch], optional: 0, amount: 1/4 cup}
  powder: [baking powder, 1 tsp]
  salt: [salt, 1/4 tsp]
  spice: {as: warm_spice, amount: 0.7 dose}
  zest: {as: sweet_zest, optional: 0}
  condensed: {pick: [condensed milk], accept: [dulce de leche], amount: 3/4 cup, quiet: true}
  evaporated: {pick: [evaporated milk], otherwise: [coconut milk], amount: 3/4 cup, quiet: true}
  milk: {pick: {by: cuisine, caribbean: [coconut milk], default: [milk]}, accept: [any milk, coconut milk, coffee, espresso, eggnog, any buttermilk], amount: 1/2 cup}
  spirit: {as: seed_spirit, pick: {by: cuisine, caribbean: [dark rum]}, optional: 1, amount: 3 tbsp}
  cream: {pick: [cream], otherwise: [coconut cream], exact: true, reject: [light cream, half-and-half], amount: 1 cup, prep: well chilled, quiet: true}
  cheese: {accept: [mascarpone, cream cheese, sour cream, creme fraiche, greek yogurt], optional: 0, amount: 100 g}
  icing: {pick: [powdered sugar], otherwise: [sugar], amount: 1 tbsp}
  top: {as: dessert_nut, accept: [any nut, any coconut, any chocolate, toffee], optional: 0, room: 2, amount: 1/3 cup,
        prep: {chocolate chip: "", any chocolate: shaved, toffee: chopped, any coconut, sliced almond: toasted, default: toasted and chopped}}
steps:
  - {do: cream, add: [eggs, sugar, vanilla, zest], minutes: 6-8, until: tripled in volume, then: "Sift {flour,cocoa,powder,spice,salt} over and fold in gently."}
  - {do: bake, in: pan, from: bowl, minutes: 24-28, before: "Grease just the bottom of {vessel} and pour in the batter.", until: it springs back in the center, then: "Cool for 20 minutes and prick all over with a fork.", work: 20}
  - {do: whisk, in: jug, add: [condensed, evaporated, milk, spirit]}
  - {do: chill, in: pan, from: jug, minutes: 240, join: true, before: "Pour slowly over the cake."}
  - {do: whip, add: [cream, cheese, icing], then: "Spread over the cake[ and cover with {fruit,top}]. Serve cold."}
