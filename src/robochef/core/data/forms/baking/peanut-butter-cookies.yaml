family: cookies
aka: [cookie, cookies, flourless cookies, tahini cookies]
courses: [dessert]
cuisines: [plain, american]
serves: 10
makes: "{20} cookies"
baking: true
title: "Flourless {spread}[ {extra:1}] Cookies"
vessels: {sheets: [parchment-lined baking sheets, the sheets]}
slots:
  spread: {pick: [peanut butter, almond butter], accept: [any nut_butter], star: true, amount: 1 cup}
  sugar: {as: dessert_sugar, pick: [brown sugar], otherwise: [sugar], amount: 3/4 cup}
  syrup: {accept: [honey, maple syrup], optional: 0, amount: 1 tbsp}
  eggs: {as: eggs, amount: 1}
  vanilla: plain_vanilla
  soda: {pick: [baking soda], optional: 1, amount: 1/2 tsp}
  salt: [salt, 1/4 tsp]
  spice: warm_spice
  extra: {pick: [chocolate chip, dark chocolate], accept: [any nut, _baking_chips, any oats], optional: 0.7, room: 2, amount: 1/2 cup}
  jam: {accept: [jam], optional: 0, amount: 3 tbsp}
steps:
  - {do: whisk, in: bowl, add: [eggs, sugar, syrup, vanilla, soda, spice, salt], until: smooth}
  - {do: stir, add: spread, until: the dough stiffens, then: "[Work in {extra}.]", join: true}
  - {do: do, in: sheets, from: bowl, work: 6,
     say: "Roll into {20} balls and set them 2 inches apart on {vessel}. [Press a hollow into each and fill with {jam}|Flatten each with a fork in a crisscross]."}
  - {do: bake, minutes: 10-12, until: puffed and just set at the edges}
  - {do: cool, minutes: 15, say: "Cool on the sheets for {time:exact}; they are fragile until then."}
