family: cake
aka: [cake, devil's food cake, sheet cake, birthday cake]
courses: [dessert]
cuisines: [plain, american, british, mexican]
serves: 9
pan: [square, 9-inch square]
baking: true
title: {by: cuisine, mexican: "Mexican Chocolate Cake", default: "[{beet:1} |{zest:1} |{essence:1} |{liquid:=stout} ]Chocolate Cake[ with {chocolate:if}{cream:if}Ganache]"}
slots:
  cocoa: {pick: [cocoa powder], star: true, quiet: true, amount: 1/2 cup}
  flour: {as: fine_flour, amount: 1 1/4 cup}
  sugar: {as: dessert_sugar, room: 1, amount: 1 1/4 cup}
  soda: [baking soda, 1 tsp]
  powder: [baking powder, 1/2 tsp]
  salt: [salt, 1/2 tsp]
  spice: {as: warm_spice, amount: 1.5 dose}
  chile: {pick: {by: cuisine, mexican: [ancho chile powder]}, accept: [cayenne], optional: 1, amount: {cayenne: 1/8 tsp, default: 1 tsp}}
  eggs: {as: eggs, exact: true}
  dairy: {pick: [buttermilk], accept: [any milk, any yogurt, sour cream], otherwise: [water], amount: 2/3 cup, quiet: true}
  oil: {as: melted_butter, pick: [vegetable oil], accept: [any butter, canola oil, olive oil, coconut oil, mayonnaise], amount: {mayonnaise: 1/2 cup, default: 1/3 cup},
        prep: {any oil, mayonnaise: "", default: melted}}
  vanilla: plain_vanilla
  essence: {as: essence, reject: [vanilla extract, alcohol-free vanilla, kewra water]}
  zest: {accept: [orange zest], optional: 0, amount: 1 tbsp}
  espresso: {accept: [espresso powder], optional: 0, amount: 2 tsp}
  beet: {accept: [cooked beet, beet, zucchini], optional: 0, amount: 150 g, prep: {beet: peeled and finely grated, zucchini: grated and squeezed dry, default: finely grated}, size: 0.3}
  liquid: {pick: [coffee], otherwise: [water], accept: [stout], amount: {by: beet, none: 2/3 cup, default: 1/3 cup}, prep: {water: "", default: hot}}
  chocolate: {pick: [dark chocolate], accept: [any chocolate], reject: [white chocolate], optional: 1, amount: 170 g, quiet: true}
  cream: {pick: [cream], otherwise: [coconut cream], when: chocolate, amount: {by: chocolate, milk chocolate: 1/3 cup, dairy-free dark chocolate, soy-free dark chocolate, default: 2/3 cup}, quiet: true}
  gloss: {accept: [corn syrup, golden syrup, honey, _dessert_spirit, _cream_liqueur, _fruit_liqueur], when: chocolate, optional: 0, amount: 1 tbsp}
  top: {accept: [any nut, any coconut, raspberry, strawberry, cherry, sprinkle, toffee, chocolate sandwich cookie], optional: 0, room: 2, amount: {any berry: 1 cup, sprinkle: 2 tbsp, default: 1/2 cup}}
  spray: seed_spray
steps:
  - {do: grease, fat: spray, lining: line it with parchment paper}
  - {do: whisk, in: bowl, add: [flour, sugar, cocoa, espresso, soda, powder, spice, chile, salt], until: no lumps remain}
  - {do: whisk, in: bowl, add: [eggs, dairy, oil, vanilla, essence, zest], until: smooth, then: "Stir in {liquid,beet}; the batter will be thin."}
  - {do: bake, in: pan, from: bowl, minutes: 30-35, before: "Pour into {vessel}.", until: the top springs back and a toothpick comes out with a few moist crumbs}
  - {do: cool, minutes: 60, join: true, say: "Cool completely in {vessel}, {time}."}
  - {do: melt, add: chocolate, work: 15,
     say: "Heat {cream} in {vessel} until steaming. Off the heat, add {add,gloss}, wait 2 minutes and stir until glossy. Let it thicken for 15 minutes, then spread it over the cake."}
  - {do: scatter, add: top, join: true}
