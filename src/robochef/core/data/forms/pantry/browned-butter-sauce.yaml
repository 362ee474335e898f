family: sauce
aka: [brown butter sauce, butter sauce]
courses: [sauce]
salt: 0.8
title: "[{butter:=butter:!vegan butter, soy-free vegan butter:if}Browned Butter Sauce|{butter:=any oil:if}Warm Oil|Silky Pan Sauce] with {crumbs,garlic,paste,woody,spice,nuts,brine,acid,herb,sauce}"
slots:
  butter: {pick: [butter], otherwise: [olive oil], accept: [any butter], exact: true, star: true, quiet: true, amount: {any oil: 1/2 cup, default: 3 tbsp}}
  garlic: {accept: [any aromatic, shallot, any scallion, any fresh_chile], optional: 0, room: 2, cut: finely chopped, amount: {shallot: 2, garlic: 6, default: 1 dose}}
  spice: {as: cuisine_spice, optional: 0, count: 1, amount: 1 dose}
  woody: {pick: [sage], accept: [_cooking_herb], reject: [lavender], optional: {by: spice, none: {by: garlic, none: 0.5}}, room: 2}
  nuts: {accept: [any nut, sesame seed, poppy seed], reject: [trail mix], optional: 0}
  crumbs: {accept: [any crumb], optional: 0, amount: 1/2 cup}
  brine: {accept: [caper, olive, anchovy, cornichon, preserved lemon, sun-dried tomato], optional: 0, room: 2}
  sauce: {accept: [any salty_sauce, any hot_sauce, any mustard, ketchup, miso, harissa, gochujang], reject: [browning sauce], optional: 0, room: 3, amount: 1 dose}
  sweet: {accept: [brown sugar, jaggery, honey, maple syrup], optional: 0, amount: 1 tbsp}
  acid: {pick: [lemon juice], accept: [_acid, white wine, sherry, orange juice], optional: 1, amount: 2 tbsp}
  water: {pick: [water], room: 0, when: [butter = any butter, not crumbs], amount: {by: acid, none: 1/3 cup, default: 1/4 cup}}
  herb: {accept: [any soft_herb, any zest], optional: 0, room: 2}
  paste: {accept: [anchovy paste, tomato paste, curry paste, chipotle in adobo], optional: 0, amount: {anchovy paste: 1 tbsp, default: 2 tbsp}}
  cold: {same: butter, when: [butter = any butter, not crumbs], amount: 5 tbsp}
  more: {same: butter, when: [butter = any butter, crumbs], amount: 5 tbsp}
steps:
  - {do: fry, in: saucepan, finish: false, minutes: {by: butter, butter: 3, default: 1}, say: "Heat {butter} in {vessel} over medium heat, swirling, until [{butter:=butter:!vegan butter, soy-free vegan butter:if}it turns golden brown and smells nutty|warm], {time}."}
  - {do: toast, add: crumbs, join: true, minutes: 3, say: "Add {more,add} and stir until crisp and golden, {time}."}
  - {do: bloom, add: [garlic, paste, spice, woody, nuts], join: true, minutes: {by: garlic, none: 1, default: 3}, say: "Turn the heat to low, add {add} and stir until [{garlic:if}soft and ]fragrant, {time}."}
  - {do: reduce, when: cold, finish: false, minutes: 4,
     say: "Standing back, add {sauce,sweet,acid,water} and boil until reduced by half, about 2 minutes. Off the heat, whisk in {cold}, cold from the refrigerator and a piece at a time, until thick and creamy."}
  - {do: whisk, in: saucepan, when: not cold, work: 5, say: "Cool for 5 minutes.[ Whisk in {sauce,sweet,acid}.]"}
  - {do: serve, say: "Stir in {brine,herb,salt,pepper}. Spoon it warm over anything steamed, poached or grilled, and don't let it boil again."}
