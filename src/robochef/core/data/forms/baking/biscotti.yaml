family: cookies
aka: [cookie, cookies, cantucci, cantuccini]
courses: [dessert]
cuisines: [italian]
serves: 12
makes: "{30} biscotti"
baking: true
title: "[{cocoa:=cocoa powder:if}Chocolate ]{extra,nuts} Biscotti"
slots:
  extra: {pick: [almond, hazelnut, pistachio], accept: [_mix_in], reject: [trail mix, banana chip, chestnut], otherwise: [dried fig], room: 3, star: true, amount: {candied ginger: 1/2 cup, any dried_fruit: 3/4 cup, default: 1 1/4 cup}}
  nuts: {pick: [almond], room: 0, optional: {by: extra, any nut: 0, default: 1}, amount: 1/2 cup}
  flour: {as: flour, amount: {by: cocoa, none: 2 cup, default: 1 3/4 cup}}
  cocoa: {accept: [cocoa powder, cornmeal, semolina, any oats, _nutty_flour], optional: 0, amount: 1/3 cup}
  coffee: {accept: [espresso powder, ground coffee], optional: 0, amount: 1 tbsp}
  powder: [baking powder, 1 tsp]
  soda: seed_soda
  salt: [salt, 1/2 tsp]
  spice: {as: warm_spice, optional: 0}
  eggs: {as: eggs, exact: true}
  sugar: {as: dessert_sugar, amount: 3/4 cup}
  butter: {as: melted_butter, accept: [any butter, olive oil], amount: 1/4 cup}
  zest: sweet_zest
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}}
  spirit: {as: seed_spirit, accept: [_dessert_spirit, anise liqueur, honey, dessert wine], amount: 1 tbsp}
steps:
  - {do: whisk, in: bowl, add: [eggs, sugar, butter, zest, vanilla, spirit], then: "Stir in {flour,cocoa,coffee,powder,soda,spice,salt}, then {extra,nuts}."}
  - {do: bake, in: sheet, from: bowl, minutes: 25, work: 5, before: "Line {vessel} with parchment paper. With damp hands, shape the dough on it into logs 2 inches wide and 3/4 inch high, well apart.", until: firm and cracked on top}
  - {do: cool, minutes: 15, afterward: "cut on the slant into 1/2-inch slices with a serrated knife"}
  - {do: bake, oven: 325, minutes: 16-20, how: "cut side down, turning once,", until: dry and crisp, then: "Cool on {vessel:rack}."}
