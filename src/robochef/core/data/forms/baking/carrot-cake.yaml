family: cake
aka: [cake, spice cake, hummingbird cake]
means: {carrot cake: [carrot]}
courses: [dessert]
cuisines: [plain, american, british, greek]
serves: 12
pan: [square, 9-inch square]
baking: true
title: "[{base:!carrot:if}Spiced ]{base} Cake[ with {icing_sugar:if}{cheese} Frosting| with {soak:=honey} Syrup]"
slots:
  base:
    pick: [carrot]
    accept: [parsnip, zucchini, apple, pumpkin puree, sweet potato puree, applesauce, banana]
    star: true
    amount: {any puree: 1 cup, banana: 2, default: 250 g}
    prep: {banana: well mashed, zucchini: grated and squeezed dry, any puree: "", default: peeled and grated}
  sugar: {as: dessert_sugar, pick: [brown sugar], otherwise: [sugar], amount: {by: cuisine, greek: 3/4 cup, default: 1 cup}}
  oil: {pick: {by: cuisine, greek: [olive oil], default: [vegetable oil]}, accept: [canola oil, sunflower oil, olive oil, margarine], prep: {margarine: melted}, amount: {by: base, any puree, banana: 1/2 cup, default: 2/3 cup}}
  eggs: eggs
  vanilla: plain_vanilla
  zest: {as: sweet_zest, pick: [orange zest], optional: {by: cuisine, greek: 1, default: 0.5}}
  flour: {as: flour, amount: 1 1/2 cup}
  powder: [baking powder, 1 tsp]
  soda: [baking soda, 3/4 tsp]
  salt: [salt, 1/2 tsp]
  spice: {as: warm_spice, pick: [cinnamon], amount: {five-spice powder: 1 tsp, default: 1.5-2 dose}, quiet: true}
  second_spice: {pick: [ground ginger, nutmeg, allspice, ground clove], optional: 1, amount: 1 dose, quiet: true}
  extra: {pick: [walnut, pecan, raisin], accept: [any nut, any dried_fruit, any coconut], optional: 1, count: 1-2, room: 3, amount: 3/4 cup}
  pineapple: {accept: [canned pineapple], when: base = carrot, optional: 0, amount: 1/2 cup, prep: well drained and finely chopped}
  cheese: {pick: [cream cheese], accept: [mascarpone], when: not cuisine = greek, optional: 1, star: true, amount: 170 g, prep: softened}
  icing_butter: {pick: [butter], accept: [any butter], when: cheese, amount: 1/4 cup, prep: softened}
  icing_sugar: {pick: [powdered sugar], when: cheese, amount: 1 1/2 cup}
  syrup: {accept: [maple syrup, honey], when: cheese, optional: 0, amount: 1 tbsp}
  soak: {pick: [honey, orange juice], count: 2, each: true, when: cuisine = greek, optional: 1, room: 2, amount: 1/3 cup}
  spray: seed_spray
steps:
  - {do: grease, fat: spray, lining: line it with parchment paper}
  - {do: whisk, in: bowl, add: [sugar, oil, eggs, vanilla, zest], until: thick and smooth, then: "Stir in {base,pineapple}."}
  - {do: fold, add: [flour, powder, soda, spice, second_spice, salt], say: "Stir {add} together and fold them in[ with {extra}], just until no dry streaks remain."}
  - {do: bake, in: pan, from: bowl, minutes: 32-38, before: "Spread the batter in {vessel}.", until: the top springs back and a toothpick comes out clean}
  - {do: melt, add: soak, minutes: 3, say: "Simmer {add} in {vessel} for {time:exact}. Prick the hot cake all over and spoon the syrup on."}
  - {do: cool, minutes: 60, join: true, say: "Cool completely, {time}."}
  - {do: cream, in: second_bowl, add: cheese, minutes: 2,
     say: "Beat {icing_butter,icing_sugar} in {vessel} until fluffy, {time}, then beat in {add,syrup} just until smooth. Swirl it over the cake."}
