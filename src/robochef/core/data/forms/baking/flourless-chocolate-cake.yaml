family: cake
aka: [cake, flourless cake, torte, chocolate torte, chocolate cake]
courses: [dessert]
cuisines: [plain, french, italian, mexican]
serves: 8
pan: [springform, 8-inch]
baking: true
title: "Flourless [{chile:1} |{spirit:1} |{coffee} |{zest:1} |{spice:1} |{swirl} |{essence:1} ]Chocolate Cake"
sides: [side-cream]
slots:
  chocolate: {pick: [dark chocolate], accept: [chocolate], reject: [white chocolate, milk chocolate], star: true, quiet: true, amount: 200 g}
  butter: {pick: [butter], accept: [any butter, coconut oil], otherwise: [olive oil], amount: {any oil: 6 tbsp, default: 1/2 cup}}
  eggs: {as: eggs, exact: true, star: true, amount: 4, prep: at room temperature}
  yolk: seed_yolk
  sugar: {as: dessert_sugar, amount: 2/3 cup}
  cocoa: {pick: {by: cuisine, italian: [almond flour], default: [cocoa powder]}, accept: [hazelnut flour], optional: 1, amount: {cocoa powder: 1/4 cup, default: 1/2 cup}, quiet: true}
  coffee: {accept: [espresso, coffee], optional: 0, amount: {espresso powder: 1 tbsp, default: 3 tbsp}, quiet: true}
  spirit: {as: seed_spirit, pick: {by: cuisine, french: [brandy]}, accept: [_dessert_spirit, _fruit_liqueur, _cream_liqueur, port], optional: 1, room: 2, amount: 3 tbsp}
  chile: {pick: {by: cuisine, mexican: [ancho chile powder]}, accept: [cayenne, chipotle powder, paprika, smoked paprika, red chile powder], optional: 1, amount: {ancho chile powder, paprika: 1 tsp, default: 1/4 tsp}}
  spice: {as: warm_spice, pick: {by: cuisine, mexican: [cinnamon]}}
  zest: {accept: [orange juice concentrate], optional: 0, amount: {orange zest: 1 tbsp, default: 2 tbsp}}
  swirl: {accept: [any nut_butter, chestnut puree, sour cream], optional: 0, amount: {miso: 1 tbsp, default: 3 tbsp}}
  vanilla: plain_vanilla
  essence: {as: essence, pick: [], accept: [almond extract, orange extract, peppermint extract, coffee extract], reject: [], optional: 0}
  salt: [salt, 1/4 tsp]
  top: {pick: [raspberry], accept: [strawberry, cherry, blackberry, any nut], optional: 1, amount: {sesame seed: 1 tbsp, any nut, condensed milk: 1/4 cup, default: 1 cup}}
  spray: seed_spray
  dusting: seed_dusting
steps:
  - {do: grease, fat: spray, lining: line the bottom with parchment paper}
  - {do: melt, in: saucepan, add: [chocolate, butter], minutes: 4, work: 5, until: smooth, then: "Off the heat, whisk in {cocoa,coffee,spirit,chile,spice,zest,swirl,vanilla,essence,salt} and cool for 5 minutes."}
  - {do: cream, add: [eggs, yolk, sugar], minutes: 5, until: pale and tripled in volume}
  - {do: fold, in: bowl, from: saucepan, join: true, say: "Fold in the melted mixture gently, in two additions."}
  - {do: bake, in: pan, from: bowl, minutes: 28-33, before: "Scrape into {vessel}.", until: crackled on top and barely wobbly in the center}
  - {do: cool, minutes: 120, say: "Cool in {vessel} for {time:exact}; it will sink a little. Unmold[, dust with {dusting}][, top with {top}] and slice with a hot knife."}
