family: bars
aka: [bars, seven layer bars, layer bars, hello dolly bars]
courses: [dessert]
cuisines: [plain, american]
serves: 16
makes: "{16} squares"
pan: [square, 9-inch square]
baking: true
title: "{chips,nuts} Magic Bars"
slots:
  milk: {pick: [condensed milk], star: true, amount: 1 can}
  crumbs: {pick: [graham cracker], accept: [digestive biscuit, vanilla wafer, chocolate wafer, chocolate sandwich cookie, gingersnap], amount: 180 g, prep: finely crushed, quiet: true}
  butter: {as: melted_butter, amount: 6 tbsp}
  salt: [salt, 1/4 tsp]
  vanilla: {as: plain_vanilla, optional: 0}
  chips: {pick: [chocolate chip], accept: [_baking_chips, dried cherry, dried cranberry], room: 2, star: true, amount: 1 1/4 cup}
  nuts: {pick: [pecan, walnut], accept: [any nut, pretzel, any dried_fruit], optional: 1, room: 2, amount: 3/4 cup}
  coconut: {pick: [sweetened coconut], accept: [any coconut, any oats], optional: 1, amount: 1 cup}
steps:
  - {do: do, in: pan, work: 4, say: "Line {vessel} with parchment paper. Mix {crumbs} with {butter,salt} and press firmly into it."}
  - {do: do, work: 3, say: "Scatter {chips,nuts,coconut} over the crust. [Stir {vanilla} into {milk} and pour it|Pour {milk}] evenly over the top, and press down gently with a fork."}
  - {do: bake, minutes: 25-30, until: golden brown at the edges and bubbling}
  - {do: cool, minutes: 120, where: in the pan, afterward: "lift out and cut into {16} squares"}
