family: pie
aka: [dessert wontons, banana wontons]
courses: [dessert]
cuisines: [chinese]
makes: "{16} wontons"
title: "Crisp {fruit,filling} Wontons"
sides: [side-cream]
slots:
  wrappers: {pick: [wonton wrapper], accept: [dumpling wrapper], star: true, quiet: true, amount: 16}
  filling:
    pick: {by: cuisine, chinese: [sweet red bean paste], default: [dark chocolate]}
    accept: [any chocolate, chocolate-hazelnut spread, peanut butter, cream cheese, jam]
    optional: 1
    room: 2
    star: true
    amount: {any chocolate: 70 g, default: 1/4 cup}
  fruit: {pick: [banana], accept: [mango, apple, pear, pineapple, strawberry], star: true, amount: {banana: 1, default: 120 g}, cut: finely diced, prep: {apple, pear: "peeled, cored and finely diced", crushed pineapple: well drained}}
  spice: {as: warm_spice, pick: [], accept: [ginger, ground ginger, cinnamon, five-spice powder, candied ginger, any zest], optional: 0, room: 1, amount: {ginger, any zest: 1 tsp, candied ginger: 1 tbsp, default: 1/4 tsp}}
  nuts: {accept: [any nut, any coconut], optional: 0, amount: 2 tbsp, cut: {any nut: finely chopped}}
  oil: {as: melted_butter, amount: 2 tbsp}
  syrup: {pick: [honey], accept: [maple syrup, powdered sugar], otherwise: [sugar], amount: 2 tbsp, quiet: true}
  seeds: {pick: [sesame seed], optional: 1, amount: 2 tsp, prep: toasted}
steps:
  - {do: mix, in: medium_bowl, add: [fruit, filling, spice, nuts]}
  - {do: do, in: sheet, from: medium_bowl, work: 15, say: "Lay out {wrappers} and put a heaped teaspoon of the mixture on each. Wet the edges, fold in half and press out the air as you seal."}
  - {do: bake, oven: 400, minutes: 10-13, before: "Set them on {vessel} lined with parchment paper and brush both sides with {oil}.", until: crisp and golden}
  - {do: serve, work: 5, say: "Cool for 5 minutes, as the filling is very hot. Finish with {syrup,seeds}."}
