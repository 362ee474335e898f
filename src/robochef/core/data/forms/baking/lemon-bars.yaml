family: bars
aka: [bars, lime bars, lemon squares]
courses: [dessert]
cuisines: [plain, american]
serves: 16
makes: "{16} squares"
pan: [square, 8-inch square]
baking: true
title: "[{berries:1} |{extra:1} ]{juice} Bars"
slots:
  juice: {pick: [lemon juice, lime juice], star: true, amount: 1/2 cup}
  zest: {pick: [lemon zest, lime zest], same: juice, optional: 1, amount: 1 tbsp}
  flour: {as: fine_flour, amount: 1 cup}
  crust_sugar: {pick: [sugar], room: 0, amount: 1/4 cup}
  salt: [salt, 1/4 tsp]
  extra: {accept: [any coconut, almond, pecan, pistachio, macadamia], optional: 0, amount: 1/4 cup, cut: {any nut: finely chopped}}
  butter: {as: melted_butter, otherwise: []}
  vanilla: {as: plain_vanilla, optional: 0.4}
  sugar: {pick: [sugar], reject: [brown sugar, rock sugar], amount: 1 cup}
  thickener: {same: flour, amount: 3 tbsp}
  powder: {accept: [baking powder], optional: 0, amount: 1/4 tsp}
  eggs: {as: eggs, exact: true, amount: 3}
  berries: {accept: [raspberry, blueberry, blackberry], optional: 0, amount: 3/4 cup}
  dusting: {as: seed_dusting, pick: [powdered sugar], optional: 1}
steps:
  - {do: mix, add: [flour, crust_sugar, extra, salt], then: "Stir in {butter,vanilla}."}
  - {do: bake, in: pan, from: bowl, minutes: 18-20, before: "Line {vessel} with parchment paper and press the dough evenly into it, a little way up the sides.", until: pale gold}
  - {do: whisk, in: second_bowl, add: [sugar, thickener, powder, zest], meanwhile: true, say: "Meanwhile, stir {add} together in {vessel}. Whisk in {eggs}, then {juice}."}
  - {do: bake, in: pan, from: second_bowl, minutes: 20-25, before: "Pour the filling over the hot crust[ and scatter {berries} over it].", until: the center no longer wobbles}
  - {do: chill, minutes: 150, say: "Cool for 30 minutes and refrigerate for 2 hours. Lift out[, dust with {dusting}] and cut into {16} squares."}
