family: cake
aka: [cake, steamed cake, steamed sponge, malay cake]
courses: [dessert, breakfast]
cuisines: [chinese]
serves: 8
pan: [round, 8-inch]
baking: true
title: "[{cocoa:=cocoa powder:if}Chocolate |{mash} |{sugar} ]Ma Lai Go (Steamed Sponge)"
slots:
  mash: {accept: [banana, pumpkin puree, sweet potato puree, applesauce], optional: 0, star: true, amount: {banana: 2, default: 3/4 cup}, prep: {banana: well mashed}}
  fruit: {accept: [any berry, apple, pear, peach, plum, apricot, cherry, pineapple, mango], reject: [_unbakeable_fruit], optional: 0, room: 2, star: true, amount: 140 g, cut: {any orchard_fruit, any stone_fruit, any tropical_fruit, strawberry: finely diced},
          prep: {crushed pineapple: well drained, apple, pear: "peeled, cored and finely diced"}}
  extra: {pick: [jujube, walnut], accept: [_mix_in], reject: [trail mix, banana chip], room: 2, star: true, optional: {by: fruit, none: 0.8, default: 0}, amount: {candied ginger: 3 tbsp, default: 1/2 cup}, prep: {jujube: pitted and sliced}}
  eggs: {as: eggs, exact: true, star: true, amount: 3, prep: at room temperature}
  sugar: {as: dessert_sugar, pick: [dark brown sugar], accept: [sugar], amount: 3/4 cup, quiet: true}
  syrup: {accept: [_table_syrup, molasses], optional: 0, amount: 2 tbsp}
  milk: {pick: [evaporated milk], otherwise: [coconut milk], accept: [any milk, coconut milk, any buttermilk, yogurt, sour cream, cream], amount: {by: mash, none: 1/2 cup, default: 1/4 cup}, quiet: true}
  oil: {as: melted_butter, pick: [vegetable oil], amount: 1/3 cup}
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}}
  spirit: seed_spirit
  cocoa: {pick: [custard powder], accept: [cocoa powder, cornstarch, almond flour, milk powder], star: true, optional: 1, amount: {cocoa powder: 1/4 cup, default: 2 tbsp}, quiet: true}
  flour: {as: fine_flour, amount: 1 1/4 cup}
  powder: [baking powder, 2 1/2 tsp]
  soda: seed_soda
  salt: [salt, 1/4 tsp]
  spice: {as: warm_spice, optional: 0}
  zest: {as: sweet_zest, optional: 0}
steps:
  - {do: grease, lining: line it with parchment paper}
  - {do: cream, add: [eggs, sugar], minutes: 5, until: thick and tripled in volume, then: "Beat in {mash,milk,oil,syrup,vanilla,spirit,zest} on low speed."}
  - {do: fold, say: "Stir {flour,cocoa,powder,soda,spice,salt} together and fold them in until smooth.[ Fold in {extra:=any coconut}.] Pour into {vessel:pan}[ and scatter with {fruit,extra:!any coconut}]."}
  - {do: steam, in: pan, from: bowl, finish: false, minutes: 35-40,
     say: "Set it in a steamer over plenty of boiling water and cover with a lid wrapped in a towel, its corners tied up on top. Steam over medium-high heat until tall and a skewer comes out clean, {time}. Top up the water if it runs low."}
  - {do: cool, minutes: 10, afterward: "unmold, cut into wedges and serve warm"}
