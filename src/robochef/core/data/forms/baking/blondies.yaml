family: brownies
aka: [blondie, cookie bars, butterscotch bars]
courses: [dessert]
cuisines: [plain, american]
serves: 16
makes: "{16} squares"
pan: [square, 8-inch square]
baking: true
title: "[{spread} |{spirit:1} ][{extra} |{fruit} |Chewy ]Blondies"
sides: [side-cream]
slots:
  extra: {pick: [pecan, white chocolate chip, chocolate chip, walnut, coconut, butterscotch chip], accept: [_mix_in, pretzel, marshmallow], optional: 1, count: 1-2, room: 3, star: true, amount: 1 cup}
  fruit: {accept: [raspberry, apple, cherry, cranberry], optional: 0, amount: 120 g, cut: {apple: diced}}
  butter: {pick: [butter], accept: [any butter, coconut oil], amount: 1/2 cup}
  sugar: {pick: [brown sugar], accept: [coconut sugar], star: true, amount: 1 cup}
  spread: {accept: [any nut_butter, cookie butter], optional: 0, amount: 1/4 cup}
  spirit: {as: seed_spirit, accept: [_dessert_spirit, maple syrup, honey, molasses, corn syrup], amount: 1 tbsp}
  eggs: {as: eggs, amount: 1}
  vanilla: {as: plain_vanilla, amount: {vanilla bean: 1, default: 2 tsp}}
  essence: essence
  flour: {as: flour, amount: {by: fruit, none: 1 cup, default: 1 1/4 cup}}
  oats: {accept: [any oats], optional: 0, amount: 1/3 cup}
  powder: {pick: [baking powder], optional: 1, amount: 1/2 tsp}
  soda: {as: seed_soda, amount: 1/8 tsp}
  salt: [salt, 1/2 tsp]
  spice: warm_spice
  spray: seed_spray
steps:
  - {do: grease, fat: spray, lining: line it with a sling of parchment paper}
  - {do: melt, in: saucepan, add: butter, minutes: 4, work: 5, then: "Off the heat, stir in {sugar,spread} and cool for 5 minutes.",
     say: {margarine, vegan butter, soy-free vegan butter, coconut oil: "Melt {add} in {vessel} over low heat.",
           default: "Melt {add} in {vessel} over medium heat and swirl until it smells toasty and turns golden brown, {time}."}}
  - {do: beat, add: [eggs, vanilla, essence, spirit], minutes: 1, until: glossy, then: "Fold in {flour,oats,powder,soda,spice,salt}[, then {extra,fruit}]."}
  - {do: bake, in: pan, from: saucepan, minutes: {by: fruit, none: 22-26, default: 28-32}, before: "Spread the batter in {vessel}.", until: shiny on top and just set in the center}
  - {do: cool, minutes: 45, where: in the pan, afterward: "lift out and cut into {16} squares"}
