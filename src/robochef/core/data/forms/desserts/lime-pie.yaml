family: pie
aka: [pie, key lime pie, lemon pie, icebox pie]
courses: [dessert]
cuisines: [plain, american, mexican, caribbean]
serves: 8
pan: [pie, 9-inch]
baking: true
title: "[{nuts:=any coconut} ]{juice} Icebox Pie"
slots:
  juice: {pick: {by: cuisine, mexican, caribbean: [lime juice], default: [lime juice, lemon juice]}, star: true, amount: 2/3 cup}
  milk: {pick: [condensed milk], exact: true, star: true, amount: 1 can}
  zest: {pick: [lime zest, lemon zest], same: juice, optional: 1, amount: 1 tbsp}
  yolks: {pick: [egg yolk], exact: true, amount: 4}
  cheese: {accept: [cream cheese, sour cream], optional: 0, amount: 113 g, prep: at room temperature}
  crumbs: {pick: [graham cracker], accept: [digestive biscuit, gingersnap, vanilla wafer], amount: 170 g, prep: finely crushed, quiet: true}
  nuts: {pick: {by: cuisine, caribbean: [coconut]}, accept: [any nut, any coconut], optional: 1, amount: 1/3 cup, cut: {any nut: finely chopped}}
  sugar: {as: dessert_sugar, amount: 2 tbsp}
  butter: {as: melted_butter, amount: 6 tbsp}
  salt: pinch_of_salt
  cream: {pick: [cream], exact: true, optional: 1, amount: 3/4 cup, prep: cold, quiet: true}
  cream_sugar: {pick: [powdered sugar], when: cream, optional: 1, amount: 1 tbsp}
  top: {accept: [whipped cream, whipped topping, raspberry, strawberry, blueberry, mango], optional: 0, amount: 1 cup}
steps:
  - {do: bake, in: pan, minutes: 10, work: 4, until: fragrant, before: "Mix {crumbs,nuts} with {sugar,butter,salt} and press firmly over the bottom and sides of {vessel}."}
  - {do: whisk, in: bowl, add: [yolks, zest], minutes: 2, until: pale, then: "Whisk in {cheese,milk}, then {juice}."}
  - {do: bake, in: pan, from: bowl, minutes: 15-18, before: "Pour into the crust.", until: set but still a little wobbly}
  - {do: chill, minutes: 180, before: "Cool to room temperature.", join: true}
  - {do: whip, add: [cream, cream_sugar], then: "Spoon it over the pie."}
  - {do: serve, say: "Serve cold[, topped with {top}].", join: true}
