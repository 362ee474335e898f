family: pie
aka: [pie, pumpkin pie, sweet potato pie]
courses: [dessert]
cuisines: [plain, american, cajun]
serves: 8
pan: [pie, 9-inch]
baking: true
title: "[{syrup:=maple syrup, honey} |{spirit:=bourbon, rum} ]{base} Pie"
sides: [side-cream]
slots:
  base:
    pick: {by: cuisine, cajun: [sweet potato], default: [pumpkin puree]}
    accept: [sweet potato puree, pumpkin, butternut squash, kabocha squash]
    star: true
    amount: {any puree: 425 g, default: 500 g}
  bought: {accept: [pie crust], optional: 0, amount: 1, quiet: true}
  eggs: {as: eggs, exact: true, amount: {by: milk, condensed milk: 2, default: 3}}
  milk: {pick: [evaporated milk], accept: [cream, condensed milk, milk, coconut milk], amount: {condensed milk: 1 can, default: 1 cup}, quiet: true}
  sugar: {as: dessert_sugar, pick: [brown sugar], otherwise: [sugar], when: not milk = condensed milk, amount: {by: syrup, none: 3/4 cup, default: 1/2 cup}}
  syrup: {accept: [maple syrup, honey, molasses], optional: 0, amount: {molasses: 1 tbsp, default: 3 tbsp}}
  spice: {as: warm_spice, pick: [cinnamon], quiet: true}
  second_spice: {pick: [ground ginger, nutmeg], count: 2, accept: [ground clove, allspice], optional: 1, each: true, amount: 1 dose, quiet: true}
  vanilla: plain_vanilla
  spirit: {as: seed_spirit, pick: {by: cuisine, cajun: [bourbon]}, optional: 1}
  zest: {as: sweet_zest, amount: 1 tsp}
  salt: [salt, 1/2 tsp]
  nuts: {as: dessert_nut, pick: [pecan], optional: {by: cuisine, cajun: 1, default: 0}}
steps:
  - {part: sweet-pastry, when: not bought}
  - {do: blind_bake, from: pastry_bowl, crust: "{bought}"}
  - {do: boil, in: saucepan, add: base, when: not base = any puree, minutes: 15, meanwhile: true,
     say: "Meanwhile, boil {add} in {vessel} of water until very soft, {time}. Drain well, mash until smooth and cool a little."}
  - {do: whisk, in: second_bowl, add: [base, eggs, milk, sugar, syrup, spice, second_spice, vanilla, spirit, zest, salt], until: smooth}
  - {do: bake, in: pan, from: second_bowl, oven: 375, minutes: 40-50, before: "Pour the filling into the warm crust.", until: the edge is set and the center barely wobbles,
     then: "Cover the rim with foil if it browns too fast."}
  - {do: cool, minutes: 120, then: "[Scatter {nuts} over the top. ]Refrigerate what you don't serve."}
