family: bars
aka: [no-bake bars, granola bars, scotcheroos, energy bars]
courses: [dessert, breakfast]
cuisines: [plain, american]
serves: 16
makes: "{16} squares"
pan: [square, 8-inch square]
baking: true
title: "No-Bake [{chocolate:seed:=any chocolate:if}Chocolate ]{spread}[ {base:=any oats}|{base:if} Crunch] Bars"
slots:
  base: {pick: [oat, crispy rice cereal], accept: [any oats, any cereal], room: 2, star: true, amount: {any oats, granola: 2 1/2 cup, default: 4 cup}}
  spread: {pick: [peanut butter, almond butter], accept: [any nut_butter], star: true, amount: 3/4 cup}
  syrup: {pick: [honey], accept: [_table_syrup, corn syrup, rice syrup], amount: 1/2 cup}
  sugar: {pick: [brown sugar], accept: [sugar], optional: {by: syrup, corn syrup: 1, default: 0}, amount: 1/4 cup}
  butter: {pick: [butter, coconut oil], accept: [any butter], amount: 2 tbsp}
  salt: [salt, 1/4 tsp]
  vanilla: plain_vanilla
  spice: {as: warm_spice, accept: [any sweet_spice, cocoa powder], amount: {cocoa powder: 2 tbsp, default: 1 dose}}
  twist: {accept: [miso, espresso powder, candied ginger, cayenne, orange zest], optional: 0,
      amount: {miso: 1 tbsp, candied ginger: 3 tbsp, cayenne: 1/4 tsp, default: 2 tsp}}
  extra: {pick: [dried cranberry, almond, raisin, pumpkin seed], accept: [any nut, any dried_fruit, any coconut, marshmallow, pretzel], optional: 0.7, room: 3, amount: 1/2 cup}
  seeds: {accept: [flaxseed, chia seed, sesame seed, hemp seed, wheat germ, protein powder], optional: 0, room: 2, amount: 2 tbsp}
  chocolate: {pick: [chocolate chip], accept: [any chocolate, butterscotch chip], optional: 0.5, room: 2, amount: 170 g}
steps:
  - {do: toast, in: skillet, when: base = any oats, minutes: 5, say: "Toast {base:=any oats} in {vessel} over medium heat, stirring, until fragrant, {time}."}
  - {do: melt, in: pot, add: [syrup, sugar, butter, salt], minutes: 3, say: "Bring {add} to a boil in {vessel} and let it bubble for 1 minute. Off the heat, stir in {spread,vanilla,spice,twist} until smooth."}
  - {do: fold, add: [base, extra, seeds], until: evenly coated, join: true}
  - {do: do, in: pan, from: pot, work: 3, say: "Line {vessel} with parchment paper and press the mixture into it very firmly.[ Melt {chocolate} and spread over the top.]"}
  - {do: chill, minutes: 120, until: firm, then: "Cut into {16} squares."}
