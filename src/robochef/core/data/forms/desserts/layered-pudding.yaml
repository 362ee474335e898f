family: mousse
aka: [banana pudding, dirt cake, pudding parfaits]
courses: [dessert]
cuisines: [plain, american]
serves: 6
title: "Layered [{mix:=chocolate pudding mix:if}Chocolate ][{fruit:1} ]Pudding"
slots:
  mix: {pick: [pudding mix], exact: true, star: true, quiet: true, amount: 96 g}
  milk: {pick: [milk], exact: true, amount: 1 3/4 cup, prep: cold}
  cheese: {accept: [cream cheese, sour cream, peanut butter, condensed milk], optional: 0, amount: 113 g, prep: at room temperature}
  cream: {pick: [cream], accept: [whipped topping], exact: true, reject: [light cream, half-and-half], amount: {whipped topping: 2 cup, default: 1 cup}, prep: {whipped topping: thawed, default: well chilled}, quiet: true}
  sugar: {accept: [powdered sugar], optional: 0, amount: 2 tbsp}
  vanilla: plain_vanilla
  flavor: {accept: [lemon juice, lime juice, lemon zest, _dessert_spirit], optional: 0, amount: {any zest: 2 tsp, default: 1 tbsp}}
  base:
    pick: {by: mix, chocolate pudding mix: [chocolate sandwich cookie], default: [vanilla wafer]}
    accept: [any cookie, angel food cake, pound cake, sponge cake, brownie]
    reject: [ice cream cone]
    amount: 170 g
    prep: broken into pieces
  fruit: {pick: {by: mix, chocolate pudding mix: [raspberry], default: [banana, strawberry]}, accept: [any berry, peach, canned pineapple, mandarin, cherry pie filling], reject: [acai], optional: 1, room: 2, star: true, amount: 350 g}
  top: {accept: [any nut, any coconut, toffee, chocolate chip, marshmallow, chocolate syrup, caramel sauce, maraschino cherry], optional: 0, room: 2, amount: 1/3 cup}
steps:
  - {do: whisk, in: bowl, add: [mix, milk], minutes: 2, until: thick, then: "[Beat {cheese} until smooth and whisk it in.]"}
  - {do: fold, add: cream, work: 3, say: {whipped topping: "Fold in {add,sugar,vanilla,flavor}.", default: "Whip {add,sugar,vanilla,flavor} in another bowl to firm peaks and fold it in."}}
  - {do: do, work: 5, say: "Layer {base,fruit} with the mixture in {6} glasses, ending with the mixture."}
  - {do: chill, minutes: 180, then: "[Top with {top} to serve.]"}
