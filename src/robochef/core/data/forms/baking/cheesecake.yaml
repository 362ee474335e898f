family: cheesecake
aka: [cheese cake]
courses: [dessert]
cuisines: [plain, american, italian, japanese, british]
serves: 12
pan: [springform, 9-inch]
baking: true
title: "[{flavor:=any chocolate:if}{flavor}|{flavor}|{essence:1}|{spirit:1}|{zest:1}|{vanilla}|Baked][ {second:=ricotta, mascarpone}] Cheesecake[ with {fruit:plural}]"
slots:
  cheese: {pick: [cream cheese], exact: true, star: true, quiet: true, amount: 680 g, prep: at room temperature}
  flavor:
    pick: {by: cuisine, japanese: [matcha]}
    accept: [any chocolate, pumpkin puree, peanut butter, chocolate-hazelnut spread, dulce de leche, espresso powder, coffee, espresso]
    optional: 1
    star: true
    amount: {any chocolate: 170 g, matcha: 4 tsp, espresso powder: 1 tbsp, pumpkin puree: 1 cup, coffee, espresso: 1/4 cup, default: 1/2 cup}
    prep: {any chocolate: melted and cooled, coffee: double strength and cooled, espresso: cooled}
  crumbs:
    pick: {by: cuisine, british: [digestive biscuit], italian: [amaretti], default: [graham cracker]}
    accept: [digestive biscuit, gingersnap, vanilla wafer, chocolate wafer, chocolate sandwich cookie, shortbread, amaretti]
    amount: 200 g
    prep: finely crushed
    quiet: true
  nuts: {accept: [any nut, any coconut], optional: 0, amount: 1/3 cup, cut: {any nut: finely chopped}}
  butter: {as: melted_butter, amount: 6 tbsp}
  sugar: {pick: [sugar], accept: [condensed milk], reject: [rock sugar], amount: {condensed milk: 1 can, default: 1 cup}}
  starch: {pick: [cornstarch], accept: [flour], optional: 1, amount: 2 tbsp}
  salt: [salt, 1/4 tsp]
  second:
    pick: {by: cuisine, italian: [ricotta, mascarpone], default: [sour cream]}
    accept: [cream, greek yogurt, creme fraiche]
    amount: {by: flavor, pumpkin puree: 1/4 cup, default: {by: sugar, condensed milk: 1/4 cup, default: 3/4 cup}}
    quiet: true
  vanilla: {as: plain_vanilla, amount: {vanilla bean: 1, default: 2 tsp}}
  essence: essence
  spirit: {as: seed_spirit, accept: [_dessert_spirit, irish cream, maple syrup, honey]}
  spice: {as: warm_spice, pick: {by: flavor, pumpkin puree: [pumpkin pie spice]}}
  zest: {as: sweet_zest, pick: {by: flavor, none: [lemon zest]}, optional: 0.7}
  juice: {accept: [lemon juice, lime juice], optional: 0, amount: 2 tbsp}
  eggs: {as: eggs, exact: true, amount: 3, prep: at room temperature}
  fruit:
    pick: {by: flavor, none: [strawberry, raspberry, blueberry]}
    accept: [any berry, peach, mango, kiwi, any jam, cherry pie filling, fruit pie filling, caramel sauce]
    reject: [acai, quince paste, gulkand]
    optional: {by: cuisine, plain, american: 0.6, default: 1}
    room: 2
    amount: {any jam, caramel sauce: 1/2 cup, pomegranate: 3/4 cup, default: 2 cup}
steps:
  - {do: bake, in: pan, oven: 325, minutes: 10, until: fragrant, before: "Mix {crumbs,nuts} with {butter} and press firmly over the bottom and a little way up the sides of {vessel}."}
  - {do: cream, add: [cheese, sugar, starch, salt], minutes: 2, until: perfectly smooth, then: "Beat in {second,flavor,vanilla,essence,spirit,spice,zest,juice}."}
  - {do: beat, add: eggs, how: "one at a time on low speed, stopping as soon as each disappears", join: true}
  - {do: bake, in: pan, from: bowl, oven: 325, minutes: 45-55, before: "Pour over the crust and set {vessel} on a baking sheet.",
     until: the edge is set and the middle 3 inches still wobble}
  - {do: rest, minutes: 60, say: "Turn off the oven, prop the door ajar and leave the cheesecake inside for {time:exact}."}
  - {do: chill, minutes: 360, join: true, before: "Run a knife around the edge and cool to room temperature."}
  - {do: serve, say: "Unmold[, top with {fruit}] and slice with a hot knife."}
