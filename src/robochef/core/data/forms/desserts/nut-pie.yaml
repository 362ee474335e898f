family: pie
aka: [pie, pecan pie, walnut pie, nut tart]
courses: [dessert]
cuisines: [plain, american, cajun]
serves: 8
pan: [pie, 9-inch]
baking: true
title: "[{extra:1} |{spirit:=bourbon, rum} |{syrup:=maple syrup, honey} ]{nuts} Pie"
sides: [side-cream]
slots:
  nuts: {pick: [pecan], accept: [walnut, hazelnut, macadamia, peanut, cashew], exact: true, room: 2, star: true, amount: 2 cup, prep: roughly chopped}
  bought: {accept: [pie crust], optional: 0, amount: 1, quiet: true}
  syrup: {pick: {by: cuisine, cajun: [golden syrup], default: [corn syrup, maple syrup]}, accept: [honey], star: true, quiet: true, amount: 3/4 cup}
  molasses: {accept: [molasses], optional: 0, amount: 1 tbsp}
  sugar: {as: dessert_sugar, pick: [brown sugar], otherwise: [sugar], amount: 2/3 cup}
  butter: {as: melted_butter, amount: 1/4 cup}
  eggs: {as: eggs, exact: true, amount: 3}
  flour: {pick: [flour], room: 0, amount: 1 tbsp}
  vanilla: plain_vanilla
  spirit: {as: seed_spirit, pick: [bourbon], optional: {by: cuisine, cajun: 1, default: 0.3}}
  spice: {as: warm_spice, optional: 0}
  zest: {accept: [orange zest], optional: 0, amount: 1 tsp}
  extra: {accept: [any chocolate, any coconut, dried cranberry, date, raisin], optional: 0, amount: 1/2 cup}
  salt: [salt, 1/2 tsp]
steps:
  - {part: sweet-pastry, when: not bought}
  - {do: blind_bake, from: pastry_bowl, crust: "{bought}"}
  - {do: whisk, in: second_bowl, add: [eggs, sugar, syrup, molasses, butter, flour, vanilla, spirit, spice, zest, salt], until: smooth, then: "Stir in {nuts,extra}."}
  - {do: bake, in: pan, from: second_bowl, minutes: 40-50, before: "Pour the filling into the warm crust.", until: puffed at the edge and barely wobbly in the center,
     then: "Cover loosely with foil if it browns too fast."}
  - {do: cool, minutes: 180, say: "Cool for {time:exact}, so that it slices cleanly."}
