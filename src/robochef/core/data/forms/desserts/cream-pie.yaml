family: pie
aka: [pie, cheesecake, no-bake pie, no-bake cheesecake, peanut butter pie]
means: {peanut butter pie: [peanut butter]}
courses: [dessert]
cuisines: [plain, american]
serves: 8
pan: [pie, 9-inch]
baking: true
title: "No-Bake [{flavor} Cream Pie|[{juice:=any citrus_juice} ]Cheesecake][ with {fruit:plural}]"
slots:
  cheese: {pick: [cream cheese], accept: [mascarpone], star: true, quiet: true, amount: {by: flavor, none: 450 g, default: 227 g}, prep: softened}
  flavor: {pick: [peanut butter], accept: [chocolate-hazelnut spread, cookie butter, any chocolate], optional: 0, star: true, amount: {any chocolate: 170 g, default: 3/4 cup}, prep: {any chocolate: melted and cooled}}
  bought: {accept: [graham cracker crust, chocolate cookie crust], optional: 0, amount: 1, quiet: true}
  crumbs:
    pick: {by: flavor, none: [graham cracker], default: [chocolate wafer, graham cracker]}
    accept: [digestive biscuit, gingersnap, vanilla wafer, chocolate sandwich cookie, shortbread, pretzel]
    when: not bought
    amount: 180 g
    prep: finely crushed
    quiet: true
  butter: {as: melted_butter, otherwise: [coconut oil], when: not bought, amount: 6 tbsp}
  sugar: {pick: [powdered sugar], accept: [sugar, condensed milk, marshmallow creme], reject: [rock sugar], amount: {sugar: 1/2 cup, default: 3/4 cup}}
  vanilla: plain_vanilla
  essence: essence
  juice: {pick: {by: flavor, none: [lemon juice]}, accept: [lime juice, sour cream, greek yogurt, _fruit_liqueur, _cream_liqueur], optional: 1, amount: {any yogurt, sour cream: 1/4 cup, default: 2 tbsp}}
  zest: {as: sweet_zest, pick: {by: juice, lemon juice: [lemon zest], lime juice: [lime zest]}}
  color: seed_coloring
  salt: pinch_of_salt
  cream: {pick: [cream], otherwise: [coconut cream], exact: true, accept: [whipped topping], reject: [light cream, half-and-half], amount: {whipped topping: 2 cup, default: 1 cup}, prep: {whipped topping: thawed, default: cold}, quiet: true}
  fruit:
    pick: {by: flavor, none: [strawberry, raspberry, blueberry], peanut butter: [banana]}
    accept: [any berry, peach, mango, kiwi, banana, mandarin, canned pineapple, cherry pie filling, fruit pie filling, jam, lemon curd, cranberry sauce]
    reject: [acai]
    optional: {by: flavor, none: 1, default: 0.3}
    room: 2
    star: true
    amount: {any jam: 1/2 cup, banana: 2, default: 400 g}
  top: {accept: [any nut, any coconut, toffee, caramel sauce, chocolate syrup, chocolate sauce], optional: 0, room: 2, amount: 1/4 cup}
steps:
  - {do: do, in: pan, add: crumbs, work: 5, say: "Mix {add} with {butter}, press firmly over the bottom and sides of {vessel} and freeze while you make the filling."}
  - {do: cream, add: [cheese, sugar, flavor, vanilla, essence, juice, zest, color, salt], minutes: 2, until: smooth}
  - {do: fold, in: bowl, add: cream, work: 3, say: {whipped topping: "Fold in {add}.", default: "Whip {add} in another bowl to stiff peaks and fold it in, half at a time."}}
  - {do: chill, in: pan, from: bowl, minutes: 360, until: firm, before: "Spread the filling in [{bought}|the crust]."}
  - {do: serve, say: "[Top with {fruit,top} and serve|Serve] cold."}
