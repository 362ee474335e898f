family: sauce
aka: [brown butter sauce, butter sauce]
courses: [sauce]
salt: 0.8
title: "[{butter:=butter:if}Browned Butter Sauce|{butter:=any butter:if}Buttery Pan Sauce|Warm Dressing][ with {garlic,woody,spice,nuts,brine,acid,herb,sauce}]"
slots:
  butter: {pick: [butter], otherwise: [olive oil], accept: [any butter, ghee], exact: true, star: true, quiet: true, amount: {any oil: 1/4 cup, default: 1/2 cup}}
  garlic: {accept: [any aromatic, shallot, any scallion, any fresh_chile], optional: 0, room: 2, cut: finely chopped, amount: {shallot: 1, default: 1 dose}}
  spice: {as: cuisine_spice, optional: 0, count: 1, amount: 0.7 dose}
  woody: {pick: [sage], accept: [_cooking_herb], reject: [lavender], optional: {by: spice, none: {by: garlic, none: 0.5}}, room: 2}
  nuts: {accept: [any nut, sesame seed, poppy seed, any crumb], reject: [trail mix], optional: 0}
  brine: {accept: [caper, olive, anchovy, cornichon, preserved lemon, sun-dried tomato], optional: 0, room: 2}
  sauce: {accept: [any salty_sauce, any hot_sauce, any mustard, ketchup, miso, harissa, gochujang], reject: [browning sauce], optional: 0, room: 3, amount: 1 dose}
  sweet: {accept: [brown sugar, jaggery, honey, maple syrup], optional: 0, amount: 1 tbsp}
  acid: {pick: [lemon juice], accept: [_acid, white wine, sherry, orange juice], optional: 1, amount: 2 tbsp}
  water: {pick: [water], room: 0, amount: 1 tbsp}
  herb: {accept: [any soft_herb, any zest], optional: 0, room: 2}
steps:
  - {do: fry, in: saucepan, finish: false, minutes: {by: butter, butter: 4, default: 1}, say: "Heat {butter} in {vessel} over medium heat, swirling, until [{butter:=butter:if}it turns golden brown and smells nutty|hot], {time}."}
  - {do: bloom, add: [garlic, spice, woody, nuts], join: true, say: "Turn the heat to low, add {add} and stir until fragrant, 1 to 2 minutes."}
  - {do: whisk, in: saucepan, work: 2, say: "Take off the heat and cool for 1 minute. Standing back, since it will sputter, whisk in {sauce,sweet,acid,water}. Add {brine,herb,salt,pepper}."}
  - {do: serve, say: "Spoon it warm over anything steamed, poached or grilled."}
