extends: caramel-fruit-toasts
family: flatbread
courses: [bread, breakfast]
title: "[Caramel-Crusted {fruit,dried,nuts,chocolate,jam,spice}|{sugar:=any syrup}-Filled|Caramel-Crusted Sugar] Griddle Breads"
slots:
  base: {pick: [flour], accept: [any flour], reject: [], exact: true, amount: {by: meal, none: 2 cup, cocoa powder, cornstarch, milk powder: 1 3/4 cup, default: 1 1/2 cup}, cut: ""}
  meal: {accept: [any oats, cornmeal, semolina, _nutty_flour, wheat germ, milk powder, cornstarch, cocoa powder], optional: 0, room: 2, amount: {cocoa powder, cornstarch, milk powder: 1/4 cup, default: 1/2 cup}}
  lift: {accept: [any leavener], optional: 0, room: 2, each: true, amount: {baking soda: 1/4 tsp, default: 1 tsp}}
  egg: {accept: [egg], exact: true, optional: 0, amount: 1}
  water: {accept: [any milk, any buttermilk, half-and-half, coconut milk], room: 1, amount: {by: egg, none: 2/3 cup, default: 1/2 cup}}
  fruit: {optional: 0.8, amount: 450 g, cut: {any berry, cranberry, crushed pineapple: "", strawberry, grape: chopped, default: finely diced}}
  jam: {accept: [any jam, applesauce, pumpkin puree, any nut_butter], optional: 0, amount: {applesauce, pumpkin puree: 1 cup, default: 1/2 cup}}
  butter: {as: melted_butter, amount: 6 tbsp, divided: true, quiet: true}
  sugar: {quiet: true, amount: {by: fruit, none: {by: jam, none: {by: chocolate, none: 1/3 cup, default: 1 tbsp}, any jam: 1 tsp, default: 3 tbsp}, any tart_fruit: 1/2 cup, default: 2 tbsp}}
  cream: {pick: [], accept: [ricotta, cream cheese, mascarpone, paneer], optional: 0, cut: {paneer: crumbled}}
  chocolate: {accept: [any chocolate, caramel, toffee], amount: 115 g}
  whole: null
  nuts: {amount: {any seed: 1/4 cup, default: 2/3 cup}, prep: {any seed, desiccated coconut: "", default: finely chopped}}
  salt: {amount: 1/2 tsp}
  dried: {amount: {by: fruit, none: {by: nuts, none: 1 1/2 cup, default: 1 cup}, default: 1/3 cup}}
  spray: seed_spray
  crust: {pick: [sugar], room: 0, amount: 2 tbsp}
  plumping: {pick: [water], room: 0, when: [dried, not fruit], amount: 1 cup}
steps:
  - {do: knead, in: bowl, minutes: 5, work: 3, say: "Mix {base,meal,lift,salt} in {vessel}. Stir in {butter,egg,water} and knead until soft and smooth, {time}."}
  - {do: rest, minutes: 30, join: true, say: "Cover and let rest for {time:exact}."}
  - {do: fry, heat: simmer, in: saucepan, add: fruit, meanwhile: true, finish: false, minutes: 10-12,
     say: "Meanwhile, cook {add} with {sugar,spirit,juice} in {vessel} over medium heat, stirring, until thick and jammy, {time}. Let it cool.[ Stir in {dried,nuts,chocolate,jam,cream,spice,vanilla,zest}.]"}
  - {do: reduce, in: saucepan, when: plumping, finish: false, minutes: 12, say: "Simmer {dried} with {plumping} in {vessel} until soft and almost dry, {time}. Mash roughly and let cool."}
  - {do: mix, in: saucepan, when: not fruit, say: "For the filling, mix {sugar,dried,nuts,chocolate,jam,cream,spice,vanilla,zest,spirit,juice,butter}."}
  - {do: reduce, in: saucepan, when: [sugar = any syrup, not fruit, not jam, not cream, not chocolate], finish: false, minutes: 4, join: true, say: "Boil it in {vessel} for {time}, then cool until thick enough to spread."}
  - {do: do, in: skillet, from: [bowl, saucepan], work: 12, say: "Cut the dough into {8} pieces and roll each into a thin 7-inch round. Spread the filling over one half of each, fold over and pinch the edges shut."}
  - {do: fry, finish: false, minutes: 18, say: "Brush with {butter} and cook in batches in {vessel}[, coated with {spray},] over medium heat until crisp and golden, about 3 minutes a side. Sprinkle each batch with a little of {crust} and flip for 30 seconds to caramelize, wiping the skillet afterward. Cool for 5 minutes, as the filling is very hot."}
