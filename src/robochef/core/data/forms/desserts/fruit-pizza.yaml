family: pie
aka: [dessert pizza, cookie tart]
courses: [dessert]
cuisines: [american, plain]
serves: 10
baking: true
title: "{fruit} Cookie Pizza"
slots:
  dough: {pick: [cookie dough], exact: true, star: true, quiet: true, amount: 454 g, prep: the plain refrigerated kind}
  cheese: {pick: [cream cheese], accept: [mascarpone], amount: 227 g, prep: softened, quiet: true}
  sugar: {pick: [powdered sugar], accept: [sugar, honey, marshmallow creme], reject: [rock sugar], amount: {powdered sugar, marshmallow creme: 1/2 cup, default: 1/4 cup}, quiet: true}
  spread: {accept: [peanut butter, chocolate-hazelnut spread, lemon curd, whipped topping], optional: 0, amount: 1/3 cup}
  coffee: {accept: [espresso powder], optional: 0, amount: 2 tsp}
  vanilla: plain_vanilla
  zest: {as: sweet_zest, optional: 0, amount: 1 tsp}
  fruit: {pick: {by: coffee, none: {by: spread, peanut butter, chocolate-hazelnut spread: [banana], default: [strawberry, blueberry, raspberry, kiwi]}, default: [banana]}, accept: [any berry, any stone_fruit, mango, banana, mandarin, grape], reject: [acai], count: 2, room: 4, star: true, amount: 450 g}
  jam: {pick: [apricot jam], accept: [jam, marmalade, honey], optional: {by: coffee, none: 1}, amount: 3 tbsp, prep: warmed until runny, quiet: true}
  top: {accept: [any nut, any coconut, any chocolate], reject: [trail mix, chestnut], optional: 0, room: 2, amount: 1/4 cup}
steps:
  - {do: bake, in: sheet, minutes: 16-20, work: 5, before: "Line {vessel} with parchment paper and press {dough} on it into a round 1/4 inch thick, leaving room to spread.", until: golden and set in the center}
  - {do: cool, minutes: 45, join: true}
  - {do: cream, add: [cheese, sugar, spread, coffee, vanilla, zest], minutes: 2, until: smooth}
  - {do: do, in: sheet, from: bowl, work: 8, say: "Spread it over the cold base and arrange {fruit} on top in rings.[ Brush with {jam}.][ Scatter with {top}.]"}
  - {do: chill, minutes: 30, say: "Refrigerate for {time:exact} and cut into wedges."}
