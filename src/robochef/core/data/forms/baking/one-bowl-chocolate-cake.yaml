extends: chocolate-cake
aka: [cake, chocolate cake, wacky cake, eggless cake]
cuisines: [plain, american, mexican]
pan: [square, 8-inch square]
title: "One-Bowl [{zest:1} |{essence:1} |{spice:1} ]Chocolate Cake"
slots:
  cocoa: {amount: 1/3 cup}
  flour: {amount: 1 1/2 cup}
  sugar: {amount: 1 cup}
  powder: {optional: 0, amount: 1/4 tsp}
  eggs: null
  dairy: null
  beet: null
  oil: {accept: [canola oil, olive oil, coconut oil], amount: 6 tbsp}
  liquid: {accept: [any milk], amount: 1 cup, prep: {coffee: cooled}, quiet: true}
  chocolate: {pick: [chocolate chip], optional: 0.8, amount: 1/2 cup}
  cream: null
  gloss: null
  top: {accept: [any nut, any coconut, raspberry, cherry]}
  vinegar: {pick: [cider vinegar], otherwise: [lemon juice], accept: [white vinegar], amount: 1 tbsp, quiet: true}
  dusting: {as: seed_dusting, pick: [powdered sugar], optional: 0.6}
  spray: seed_spray
steps:
  - {do: grease, fat: spray, lining: line it with parchment paper}
  - {do: whisk, in: bowl, add: [flour, sugar, cocoa, espresso, soda, powder, spice, chile, salt], until: no lumps remain}
  - {do: whisk, in: bowl, add: [liquid, oil, vanilla, essence, zest], until: just smooth, then: "Stir in {vinegar} last: it starts the batter rising, so work quickly."}
  - {do: bake, in: pan, from: bowl, minutes: 30-35, before: "Pour into {vessel}[ and scatter {chocolate,top} over it].",
     until: the top springs back and a toothpick comes out with a few moist crumbs}
  - {do: cool, minutes: 45, where: in the pan, afterward: "[dust with {dusting} and ]cut into squares"}
