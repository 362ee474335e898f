family: cake
aka: [cake, vanilla cake, birthday cake, sheet cake, yellow cake, white cake]
courses: [dessert]
cuisines: [plain, american, british]
serves: 12
pan: [square, 9-inch square]
baking: true
title: "[{sprinkles:if}Confetti|{zest:1}|{essence:1}|{spice:1}|{vanilla}|Golden] Cake with [{cocoa:=cocoa powder:if}Chocolate Frosting|{cocoa,cheese} Frosting|Buttercream]"
slots:
  butter: soft_butter
  sugar: {as: dessert_sugar, amount: 1 cup}
  eggs: {pick: [egg], accept: [egg white], exact: true, amount: {egg white: 4, default: 2}}
  vanilla: {as: plain_vanilla, amount: {vanilla bean: 1, default: 2 tsp}, star: true}
  essence: essence
  zest: {as: sweet_zest, pick: [lemon zest, orange zest], optional: 0.3, amount: 1 tbsp}
  flour: {as: fine_flour, accept: [self-rising flour], amount: 1 3/4 cup}
  powder: {pick: [baking powder], when: not flour = self-rising flour, amount: 2 tsp}
  soda: seed_soda
  salt: [salt, 1/2 tsp]
  spice: warm_spice
  milk: {pick: [milk, buttermilk], accept: [any milk, coconut milk, evaporated milk], amount: 3/4 cup, quiet: true}
  sprinkles: {accept: [sprinkle], optional: 0, amount: 1/4 cup, quiet: true}
  cheese: {pick: [cream cheese], accept: [mascarpone], optional: 0.3, star: true, amount: 113 g, prep: softened}
  cocoa: {pick: [cocoa powder], accept: [peanut butter, chocolate-hazelnut spread, dulce de leche], when: not cheese, optional: 0.4, amount: 1/3 cup, quiet: true}
  icing_butter: {pick: [butter], accept: [any butter], amount: {by: cheese, none: 1/2 cup, default: 1/4 cup}, prep: softened}
  icing_sugar: {pick: [powdered sugar], star: true, amount: 2 cup}
  icing_milk: {pick: {by: cocoa, none: {by: zest, lemon zest: [lemon juice], orange zest: [orange juice], lime zest: [lime juice], default: [milk]}, default: [milk]},
               accept: [any milk, any cream, lemon juice, lime juice, orange juice], when: not cheese, optional: 1, amount: 2 tbsp, quiet: true}
  icing_vanilla: {pick: [vanilla extract], room: 0, optional: {by: zest, none: 1}, amount: 1 tsp}
  color: seed_coloring
  top: {accept: [any nut, any coconut, strawberry, raspberry, blueberry, maraschino cherry], optional: 0, room: 2, amount: {any berry: 1 1/2 cup, default: 1/2 cup}}
  spray: seed_spray
  yolk: seed_yolk
  gloss: {accept: [corn syrup], optional: 0, amount: 1 tbsp, quiet: true}
steps:
  - {do: grease, fat: spray, lining: line it with parchment paper}
  - {do: cream, add: [butter, sugar, zest], minutes: 4, then: "Beat in {eggs,yolk}, one at a time[, and {vanilla,essence}]."}
  - {do: fold, add: [flour, powder, soda, spice, salt], say: "Stir {add} together. Mix them in on low speed, in three additions with {milk} between, just until smooth.[ Fold in {sprinkles}.]"}
  - {do: bake, in: pan, from: bowl, minutes: 28-33, before: "Spread the batter in {vessel}.", until: the top springs back and a toothpick comes out clean}
  - {do: cool, minutes: 60, join: true, say: "Cool completely, {time}."}
  - {do: cream, in: second_bowl, add: [icing_butter, cheese], say: "Beat {add} in {vessel} until smooth. Add {icing_sugar,cocoa,icing_milk,icing_vanilla,gloss,color} and beat until fluffy, {time}."}
  - {do: do, in: pan, from: second_bowl, work: 3, say: "Swirl the frosting over the cake[ and top with {top}]."}
