family: bread_pudding
aka: [banh chuoi nuong, vietnamese banana cake, cake]
means: {banh chuoi nuong: [banana], vietnamese banana cake: [banana]}
courses: [dessert, breakfast]
cuisines: [vietnamese]
serves: 8
pan: [round, 9-inch]
baking: true
title: "[{fruit:!banana:if}Vietnamese Baked {fruit} and Coconut Cake|Bánh Chuối Nướng (Baked Banana Cake)]"
slots:
  fruit: {pick: [banana], accept: [apple, pear, mango, pineapple, peach, nectarine, plum, apricot, ripe jackfruit], room: 2, star: true, amount: 550 g, cut: thinly sliced,
          prep: {crushed pineapple: well drained, apple, pear: "peeled, cored and thinly sliced"}}
  berries: {accept: [blueberry, raspberry, blackberry, cherry, strawberry, cranberry], optional: 0, amount: 120 g}
  sugar: {as: dessert_sugar, amount: 2 tbsp, quiet: true}
  spirit: {as: seed_spirit, pick: [dark rum], optional: 1}
  bread: {pick: [baguette], accept: [white bread, brioche, challah, croissant, bread], reject: [cornbread, garlic bread, rye bread, focaccia], amount: 170 g, prep: stale and torn small, quiet: true}
  coconut: {pick: [coconut milk], amount: 1 1/4 cup, quiet: true}
  milk: {as: milk, accept: [any milk, any cream, evaporated milk, yogurt, sour cream], amount: 1/2 cup, quiet: true}
  sweet: {pick: [condensed milk], otherwise: [sugar], accept: [honey, maple syrup], amount: 1/2 cup, quiet: true}
  eggs: eggs
  butter: {as: melted_butter, amount: 1/4 cup, divided: true}
  cocoa: {accept: [cocoa powder, espresso powder], optional: 0, amount: {cocoa powder: 3 tbsp, default: 2 tsp}}
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}}
  spice: {as: warm_spice, optional: 0}
  zest: {as: sweet_zest, optional: 0}
  salt: [salt, 1/4 tsp]
  extra: {accept: [_mix_in], reject: [trail mix, banana chip], room: 2, star: true, optional: 0, amount: {candied ginger: 3 tbsp, default: 1/2 cup}}
steps:
  - {do: toss, in: medium_bowl, add: fruit, with: [sugar, spirit]}
  - {do: whisk, in: bowl, add: [eggs, coconut, milk, sweet, butter, cocoa, vanilla, spice, zest, salt], then: "Add {bread}, soak for 20 minutes and mash to a rough batter.", work: 22}
  - {do: fold, from: medium_bowl, say: "Fold in two-thirds of {fruit:ref}[, with {berries,extra}]."}
  - {do: bake, in: pan, from: bowl, minutes: 60-75, until: deep brown and firm in the center,
     before: "Grease {vessel} and line it with parchment paper. Scrape in the batter, overlap the rest of {fruit:ref} on top and brush with {butter}."}
  - {do: cool, minutes: 120, where: in the pan, afterward: unmold and cut into wedges}
