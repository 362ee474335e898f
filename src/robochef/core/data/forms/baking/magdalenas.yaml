family: muffins
aka: [magdalena, spanish muffins]
courses: [breakfast, dessert]
cuisines: [spanish]
serves: 12
makes: "{12} cakes"
baking: true
title: "[{cocoa:=cocoa powder:if}Chocolate ][{fruit,extra} |{zest:1} ]Magdalenas"
vessels: {tin: [a muffin tin, the tin]}
slots:
  fruit: {accept: [any orchard_fruit, any stone_fruit, any berry, banana], reject: [_unbakeable_fruit], optional: 0, room: 2, star: true, amount: {banana: 2, default: 170 g}, cut: {blueberry, raspberry: "", default: finely diced},
          prep: {apple, pear: "peeled, cored and finely diced"}}
  extra: {accept: [_mix_in], reject: [trail mix, banana chip], room: 2, star: true, optional: 0, amount: {candied ginger: 1/4 cup, default: 1/2 cup}}
  eggs: {as: eggs, exact: true, star: true, amount: 3}
  sugar: {as: dessert_sugar, amount: 3/4 cup}
  honey: {accept: [_table_syrup], optional: 0, amount: 2 tbsp}
  oil: {as: melted_butter, pick: [olive oil], amount: 2/3 cup}
  milk: {as: milk, accept: [any milk, any buttermilk, any yogurt, cream, sour cream, orange juice], amount: 1/3 cup, quiet: true}
  zest: {as: sweet_zest, amount: 1 tbsp}
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}, optional: 0}
  spirit: seed_spirit
  flour: {as: flour, amount: {by: cocoa, none: 1 3/4 cup, default: 1 1/2 cup}}
  cocoa: {accept: [cocoa powder, cornmeal, semolina, any oats, _nutty_flour], optional: 0, amount: 1/3 cup}
  powder: [baking powder, 2 tsp]
  soda: seed_soda
  salt: [salt, 1/4 tsp]
  spice: {as: warm_spice, optional: 0.4, amount: 0.6 dose}
  top: {pick: [sugar], room: 0, amount: 2 tbsp}
steps:
  - {do: cream, add: [eggs, sugar, zest], minutes: 5, until: very pale and thick, then: "Beat in {oil} in a thin stream, then {milk,honey,vanilla,spirit}."}
  - {do: fold, say: "Stir {flour,cocoa,powder,soda,spice,salt} together and fold them in until smooth."}
  - {do: chill, minutes: 60, join: true, then: "The cold batter is what makes them dome."}
  - {do: bake, in: tin, from: bowl, oven: 400, minutes: 16-20, until: peaked and firm to the touch,
     before: "Line {12} cups of {vessel} with paper cases. [Fold in {fruit,extra} and fill|Fill] the cases three-quarters full. Heap a little of {top} on each."}
  - {do: cool, minutes: 15, where: "on {vessel:rack}"}
