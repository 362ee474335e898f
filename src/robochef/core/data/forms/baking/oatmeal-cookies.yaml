family: cookies
aka: [cookie, cookies, oat cookies]
courses: [dessert]
cuisines: [plain, american, british]
serves: 12
makes: "{24} cookies"
baking: true
title: "[{spread} ]Oatmeal[ {extra}] Cookies"
vessels: {sheets: [parchment-lined baking sheets, the sheets]}
slots:
  oats: {pick: [oat], accept: [any oats], star: true, quiet: true, amount: 2 cup}
  extra: {pick: [raisin, dried cranberry, walnut, pecan, chocolate chip, coconut], accept: [_mix_in, cornflake, crispy rice cereal], optional: 1, room: 3, star: true, amount: {candied ginger: 1/2 cup, default: 1 1/4 cup}}
  spread: {accept: [peanut butter, almond butter], optional: 0, amount: 1/3 cup}
  butter: {as: soft_butter, amount: {by: spread, none: 10 tbsp, default: 1/2 cup}}
  brown: {pick: [brown sugar], otherwise: [sugar], accept: [coconut sugar], amount: 2/3 cup}
  sugar: {pick: [sugar], reject: [brown sugar, rock sugar], amount: 2 tbsp}
  syrup: {pick: {by: cuisine, british: [golden syrup], default: [maple syrup, molasses, honey]}, accept: [corn syrup, applesauce], otherwise: [water], amount: {water: 1 tbsp, default: 3 tbsp}}
  eggs: {as: eggs, amount: 1}
  vanilla: plain_vanilla
  zest: sweet_zest
  flour: {as: flour, amount: 1 cup}
  seeds: {accept: [flaxseed, wheat germ, chia seed, sesame seed, oat bran], optional: 0, amount: 2 tbsp}
  soda: [baking soda, 1/2 tsp]
  powder: {accept: [baking powder, cream of tartar], optional: 0, amount: 1/2 tsp}
  salt: [salt, 1/2 tsp]
  spice: {as: warm_spice, pick: [cinnamon]}
steps:
  - {do: cream, add: [butter, spread, brown, sugar, zest], until: light and creamy, then: "Beat in {eggs,syrup,vanilla}."}
  - {do: fold, add: [flour, soda, powder, spice, salt], say: "Stir {add} together and mix them in on low speed. Stir in {oats,seeds,extra}."}
  - {do: do, in: sheets, from: bowl, work: 6, say: "Scoop the dough into {24} mounds, 2 inches apart on {vessel}, and flatten them slightly."}
  - {do: bake, minutes: 11-14, work: 11, how: a sheet at a time, until: golden at the edges and still soft in the middle}
  - {do: cool, minutes: 5, where: on the sheets, afterward: "move to {vessel:rack}"}
