extends: caramel-fruit-toasts
family: candy
aka: [nut brittle, chikki]
courses: [dessert]
serves: 8
title: "[{base}|{bacon}] Brittle"
slots:
  base: {pick: [peanut, almond, pecan, sesame seed], accept: [any nut, any seed, any coconut, any oats, puffed rice, pretzel], reject: [chestnut, chia seed, basil seed, fresh coconut, candied nut], room: 3, optional: 1, quiet: false,
         amount: {any seed: 1 cup, default: 1 1/2 cup}, prep: {any seed, any coconut, any oats, pine nut, sliced almond: toasted, puffed rice: "", pretzel: broken up, default: toasted and roughly chopped}}
  white_sugar: {pick: [sugar], room: 0, amount: 1 1/4 cup}
  sugar: {pick: [corn syrup], accept: [_table_syrup, brown sugar, jaggery], optional: 0.8, amount: 3 tbsp, quiet: true}
  water: {amount: 1/3 cup}
  butter: {amount: 2 tbsp, divided: false}
  soda: {pick: [baking soda], optional: {by: chocolate, none: 0.8}, amount: 1/2 tsp}
  spice: {accept: [any sweet_spice, cayenne, five-spice powder, fennel seed, rosemary, espresso powder], optional: 0.3}
  bacon: {accept: [bacon], optional: 0, amount: 4}
  chocolate: {accept: [any chocolate, unsweetened chocolate], amount: {unsweetened chocolate: 55 g, default: 85 g}}
  fruit: null
  whole: null
  spirit: null
  juice: null
  nuts: null
  cream: null
  salt: {amount: 1/2 tsp}
steps:
  - {do: render, in: skillet, add: bacon, then: Drain on paper towels.}
  - {do: do, in: sheet, say: "Line {vessel} with parchment paper, and have everything measured and at hand."}
  - {do: reduce, in: saucepan, finish: false, minutes: 10-12, say: "Stir {white_sugar,sugar,water} in {vessel} over medium heat until dissolved. Boil without stirring until amber (about 330°F), {time}."}
  - {do: do, work: 2, say: "Off the heat, quickly stir in {butter,soda,vanilla,spice,zest,salt}, then {base,bacon,dried}. Pour onto the paper and spread as thin as you can with a spatula; it is far too hot to touch."}
  - {do: cool, minutes: 45, say: "[After 5 minutes, scatter on {chocolate} and spread it as it melts. ]Leave until cold and hard, {time}, then break into shards."}
