family: pancakes
aka: [crepe, thin pancakes, english pancakes]
courses: [breakfast, dessert]
cuisines: [french, british, plain, japanese, korean]
makes: "{10} crêpes"
baking: true
title: {by: cuisine, british: "Thin Pancakes[ with {fruit,spread,juice:plural}]", default: "[{cocoa:=cocoa powder:if}Chocolate |{cocoa:=matcha} ]Crêpes[ with {fruit,spread,juice:plural}]"}
slots:
  flour: {as: flour, amount: 1 cup}
  cocoa: {pick: {by: cuisine, japanese: [matcha]}, accept: [cocoa powder, buckwheat flour, cornstarch], optional: 1, quiet: true, amount: {matcha: 2 tsp, default: 2 tbsp}}
  eggs: {as: eggs, exact: true, star: true, amount: 3}
  milk: {as: milk, amount: 1 1/2 cup}
  sugar: {as: dessert_sugar, amount: 1 tbsp}
  salt: [salt, 1/4 tsp]
  butter: {as: melted_butter, amount: 3 tbsp, divided: true}
  vanilla: {as: plain_vanilla, optional: 0.6}
  spirit: {as: seed_spirit, amount: 1 tbsp}
  zest: {as: sweet_zest, optional: 0, amount: 1 tsp}
  spice: {as: warm_spice, optional: 0, amount: 0.5 dose}
  fruit: {pick: [strawberry, banana, raspberry], accept: [_soft_fruit, orange], reject: [_unbakeable_fruit], optional: {by: cuisine, british: 0, japanese, korean: 1, default: 0.8}, room: 2, star: true, amount: 300 g}
  spread:
    pick: {by: fruit, banana: [chocolate-hazelnut spread], default: [creme fraiche, whipped cream]}
    accept: [jam, marmalade, lemon curd, dulce de leche, caramel sauce, chocolate sauce, chestnut puree, honey, maple syrup, mascarpone, ricotta, cream cheese, greek yogurt]
    optional: {by: fruit, none: 0, default: 1}
    amount: {whipped cream: 1 cup, any syrup: 1/4 cup, default: 1/2 cup}
  sweeten: {pick: [powdered sugar], otherwise: [sugar], room: 0, when: "spread = creme fraiche, mascarpone, ricotta, cream cheese, greek yogurt", amount: 3 tbsp}
  juice: {pick: [lemon juice], optional: {by: spread, none: 1, default: 0}, amount: 2 tbsp}
  nuts: {as: dessert_nut, optional: 0}
  top: {pick: {by: juice, none: [powdered sugar], default: [sugar]}, otherwise: [sugar], amount: {sugar: 3 tbsp, default: 1 tbsp}}
steps:
  - {do: whisk, in: bowl, add: [flour, cocoa, sugar, spice, salt], then: "Add {eggs} and a splash of {milk} and whisk to a smooth paste. Whisk in the rest, then {butter,vanilla,spirit,zest}."}
  - {do: rest, minutes: 20, what: the batter, join: true}
  - {do: fry, in: crepe_pan, from: bowl, minutes: 2, work: 16,
     say: "Heat {vessel} over medium heat and brush lightly with {butter}. Pour in 1/4 cup of batter and tilt to coat. Cook until the edge browns, about 1 minute, then flip and cook for 20 seconds. Repeat, stacking them on a plate."}
  - {do: whisk, in: small_bowl, when: sweeten, say: "Beat {spread} with {sweeten} in {vessel} until soft enough to spread."}
  - {do: serve, say: "[Fill with {spread,fruit,nuts}, fold|Fold] into quarters and sprinkle with {juice,top}."}
vessels: {crepe_pan: [a 10-inch nonstick skillet, the skillet]}
