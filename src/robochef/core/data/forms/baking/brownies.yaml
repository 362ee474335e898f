family: brownies
aka: [brownie]
courses: [dessert]
cuisines: [plain, american, mexican]
serves: 16
makes: "{16} squares"
pan: [square, 8-inch square]
baking: true
title: "Fudgy [{swirl} Swirl |{essence:1} |{zest:1} |{spice:1} |{extra:1} ]Brownies"
sides: [side-cream]
slots:
  chocolate: {pick: [dark chocolate], accept: [chocolate, unsweetened chocolate], reject: [white chocolate, milk chocolate], optional: 1, star: true, quiet: true, amount: {unsweetened chocolate: 57 g, default: 113 g}}
  cocoa: {pick: [cocoa powder], star: true, quiet: true, amount: {by: chocolate, none: 3/4 cup, default: 1/3 cup}}
  butter: {pick: [butter], accept: [any butter, coconut oil, shortening, vegetable oil], amount: {by: chocolate, none: 10 tbsp, default: 1/2 cup}}
  sugar: {as: dessert_sugar, amount: {by: chocolate, none, unsweetened chocolate: 1 1/4 cup, default: 1 cup}}
  eggs: eggs
  yolk: seed_yolk
  vanilla: plain_vanilla
  essence: {as: essence, reject: [vanilla extract, alcohol-free vanilla, kewra water]}
  spirit: {as: seed_spirit, accept: [_dessert_spirit, _cream_liqueur, _fruit_liqueur, coffee, espresso, corn syrup, chocolate syrup, sour cream], amount: 2 tbsp, quiet: true}
  zest: {accept: [orange zest], optional: 0, amount: 2 tsp}
  espresso: {pick: [espresso powder], optional: 0.3, amount: 1 tsp}
  flour: {as: flour, accept: [any flour, almond flour], amount: {flour: {by: eggs, flax egg: 3/4 cup, default: 1/2 cup}, default: 3/4 cup}}
  powder: {pick: {by: eggs, flax egg: [baking powder]}, accept: [baking soda], optional: 1, amount: {baking soda: 1/8 tsp, default: 1/2 tsp}}
  salt: [salt, 1/2 tsp]
  spice: warm_spice
  chile: {pick: {by: cuisine, mexican: [cayenne]}, accept: [ancho chile powder, chipotle powder], optional: 1, amount: 1/4 tsp}
  extra:
    pick: [walnut, pecan, hazelnut]
    accept: [any nut, any coconut, _baking_chips, dried cherry, dried cranberry, raspberry, cherry, marshmallow, chocolate sandwich cookie, pretzel, peppermint candy, _chopped_candy]
    optional: 0.6
    room: 2
    amount: {peppermint candy: 1/4 cup, default: 3/4 cup}
    cut: {chocolate sandwich cookie, pretzel, peppermint candy: broken up, candy bar, praline, caramel, peanut butter cup: chopped}
  swirl:
    accept: [any nut_butter, caramel sauce, dulce de leche, chocolate-hazelnut spread, raspberry jam, cherry jam, cream cheese]
    optional: 0
    amount: {cream cheese: 113 g, default: 1/4 cup}
    prep: {cream cheese: softened}
  swirl_sugar: {pick: [sugar], when: swirl = cream cheese, room: 0, amount: 2 tbsp}
  dusting: seed_dusting
  spray: seed_spray
steps:
  - {do: grease, fat: spray, lining: line it with a sling of parchment paper}
  - {do: melt, in: saucepan, add: [butter, chocolate], minutes: 3, until: smooth, work: 5, then: "Off the heat, whisk in {sugar,cocoa,espresso} and cool for 5 minutes."}
  - {do: beat, add: [eggs, yolk, vanilla, essence, spirit, zest], minutes: 1, until: thick and glossy, then: "Fold in {flour,powder,spice,chile,salt}[, then {extra}]."}
  - {do: bake, in: pan, from: saucepan, minutes: 25-30, until: the top is set and a toothpick comes out with moist crumbs,
     before: "Spread the batter in {vessel}.[ Beat {swirl} with {swirl_sugar}, dot it over the top and swirl with a knife.| Dot with {swirl} and swirl with a knife.]"}
  - {do: cool, minutes: 60, where: in the pan, afterward: "lift out[, dust with {dusting}] and cut into {16} squares"}
