family: pancakes
aka: [malpura, indian pancakes]
courses: [dessert, breakfast]
cuisines: [indian]
makes: "{12} small pancakes"
baking: true
title: "[{mash} ]Malpua[ with {fruit:plural}| in {saffron} Syrup]"
slots:
  mash: {accept: [banana, apple, pear, pumpkin puree, mango puree], optional: 0, star: true, amount: {any puree: 1/2 cup, default: 1}, prep: {banana: well mashed, apple, pear: peeled and grated}}
  fruit: {accept: [any berry, any stone_fruit, mango, pineapple, orange], reject: [acai], optional: 0, room: 2, star: true, amount: 250 g}
  flour: {as: flour, amount: 3/4 cup}
  grain: {pick: [semolina], accept: [quick oat, oat, cornmeal, _nutty_flour, any coconut], optional: 1, amount: 1/4 cup}
  powder: [baking powder, 1/2 tsp]
  fennel: {pick: [fennel seed], optional: 1, amount: 1 tsp, prep: crushed}
  spice: {as: warm_spice, amount: 0.6 dose}
  salt: pinch_of_salt
  eggs: {as: eggs, optional: 0, amount: 1}
  milk: {as: milk, accept: [any milk, any buttermilk, evaporated milk], amount: {by: mash, none: {by: eggs, none: 1 cup, default: 3/4 cup}, default: 2/3 cup}, quiet: true}
  rich: {pick: [yogurt], accept: [any yogurt, cream, ricotta, sour cream], optional: 1, amount: 1/4 cup, quiet: true}
  sugar: {as: dessert_sugar, accept: [honey, maple syrup], amount: 2/3 cup}
  water: {pick: [water], room: 0, amount: 1/2 cup}
  saffron: {pick: [saffron], optional: 1, amount: 1 pinch}
  essence: {as: essence, reject: [peppermint extract], optional: 0}
  ghee: {pick: [ghee], otherwise: [vegetable oil], accept: [coconut oil], amount: 1/3 cup}
  nuts: {as: dessert_nut, accept: [any nut, raisin, date], room: 2}
steps:
  - {do: whisk, in: bowl, add: [flour, grain, powder, fennel, spice, salt], then: "Whisk in {milk,rich,eggs,mash} and rest for 20 minutes.", work: 22}
  - {do: reduce, in: small_saucepan, minutes: 4, meanwhile: true, say: "Meanwhile, simmer {sugar,saffron} with {water} in {vessel} until just sticky, {time}.[ Stir in {essence}.] Keep it warm."}
  - {do: fry, in: nonstick, from: bowl, finish: false, minutes: 5, work: 10, say: "Heat {ghee} in {vessel} over medium heat. Fry the batter in batches, 2 tablespoons for each, until golden with lacy edges, 2 to 3 minutes a side."}
  - {do: serve, from: small_saucepan, say: "Dip each in the syrup for 15 seconds a side.[ Turn {fruit} in what is left and spoon on top.] Serve warm[, scattered with {nuts}]."}
