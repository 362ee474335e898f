family: cheesecake
aka: [cheese cake]
courses: [dessert]
cuisines: [plain, american, italian, japanese, middle_eastern, moroccan, greek, indian, mexican, caribbean, british, cajun]
serves: 12
pan: [springform, 9-inch]
baking: true
title: "[{flavor:=any chocolate:if}{flavor}|{flavor}|{essence:1}|{spirit:1}|{zest:1}|{vanilla}|Baked][ {second:=ricotta, mascarpone}] Cheesecake[ with {fruit:plural}]"
slots:
  cheese: {pick: [cream cheese], exact: true, star: true, quiet: true, amount: 680 g, prep: at room temperature}
  flavor:
    pick: {by: cuisine, japanese: [matcha], mexican: [dulce de leche]}
    accept: [any chocolate, pumpkin puree, peanut butter, chocolate-hazelnut spread, dulce de leche, espresso powder]
    optional: 1
    star: true
    amount: {any chocolate: 170 g, matcha: 4 tsp, espresso powder: 1 tbsp, pumpkin puree: 1 cup, default: 1/2 cup}
    prep: {any chocolate: melted and cooled}
  crumbs:
    pick: {by: cuisine, british, indian, greek, middle_eastern, moroccan: [digestive biscuit], caribbean: [gingersnap], italian: [amaretti], default: [graham cracker]}
    accept: [digestive biscuit, gingersnap, vanilla wafer, chocolate wafer, chocolate sandwich cookie, shortbread, amaretti]
    amount: 200 g
    prep: finely crushed
    quiet: true
  nuts: {pick: {by: cuisine, middle_eastern, indian: [pistachio], moroccan: [almond], greek: [walnut], cajun: [pecan], caribbean: [coconut]}, accept: [any nut, any coconut], optional: 1, amount: 1/3 cup, cut: {any nut: finely chopped}}
  butter: {as: melted_butter, amount: 6 tbsp}
  sugar: {pick: [sugar], accept: [condensed milk], reject: [rock sugar], amount: {condensed milk: 1 can, default: 1 cup}}
  starch: {pick: [cornstarch], accept: [flour], optional: 1, amount: 2 tbsp}
  salt: [salt, 1/4 tsp]
  second:
    pick: {by: cuisine, italian: [ricotta, mascarpone], greek, indian: [greek yogurt], middle_eastern: [labneh], caribbean: [coconut cream], default: [sour cream]}
    accept: [cream, greek yogurt, creme fraiche]
    amount: {by: flavor, pumpkin puree: 1/4 cup, default: {by: sugar, condensed milk: 1/4 cup, default: 3/4 cup}}
    quiet: true
  vanilla: {as: plain_vanilla, amount: {vanilla bean: 1, default: 2 tsp}}
  essence: essence
  spirit: {as: seed_spirit, pick: {by: cuisine, cajun: [bourbon], caribbean: [dark rum], greek, moroccan: [honey]}, optional: 1, accept: [_dessert_spirit, irish cream, maple syrup, honey]}
  spice: {as: warm_spice, pick: {by: cuisine, indian, middle_eastern: [cardamom], moroccan, mexican, greek: [cinnamon], default: {by: flavor, pumpkin puree: [pumpkin pie spice]}}}
  zest: {as: sweet_zest, pick: {by: cuisine, moroccan, greek: [orange zest], caribbean: [lime zest], indian, middle_eastern, cajun: [], default: {by: flavor, none: [lemon zest]}}, optional: 0.7}
  juice: {accept: [lemon juice, lime juice], optional: 0, amount: 2 tbsp}
  eggs: {as: eggs, exact: true, amount: 3, prep: at room temperature}
  fruit:
    pick: {by: cuisine, indian, caribbean: [mango], middle_eastern: [pomegranate], greek, moroccan: [fig], cajun: [caramel sauce], default: {by: flavor, none: [strawberry, raspberry, blueberry]}}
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
