extends: caramel-fruit-toasts
family: flatbread
courses: [bread, breakfast, dessert]
title: "[Sweet {fruit,dried,nuts,chocolate,jam,spice}|{sugar}-Filled] Griddle Breads"
slots:
  base: {pick: [flour], accept: [any flour], reject: [], exact: true, amount: {by: meal, none: 2 cup, cocoa powder, cornstarch, milk powder: 1 3/4 cup, default: 1 1/2 cup}, cut: ""}
  meal: {accept: [any oats, cornmeal, semolina, _nutty_flour, wheat germ, milk powder, cornstarch, cocoa powder], optional: 0, room: 2, amount: {cocoa powder, cornstarch, milk powder: 1/4 cup, default: 1/2 cup}}
  lift: {accept: [any leavener], optional: 0, room: 2, each: true, amount: {baking soda: 1/4 tsp, default: 1 tsp}}
  egg: {accept: [egg], exact: true, optional: 0, amount: 1}
  water: {accept: [any milk, any buttermilk, half-and-half, coconut milk], room: 1, amount: {by: egg, none: 2/3 cup, default: 1/2 cup}}
  fruit: {optional: 0.8, amount: 340 g, cut: {any berry, cranberry: "", strawberry, grape: chopped, default: finely diced}}
  jam: {accept: [any jam, applesauce, pumpkin puree, any nut_butter], optional: 0, amount: 1/3 cup}
  butter: {as: melted_butter, amount: 6 tbsp, divided: true, quiet: true}
  sugar: {amount: {by: fruit, none: 1/3 cup, any tart_fruit: 1/2 cup, default: 3 tbsp}}
  binder: {pick: [flour], room: 0, amount: 1 tbsp}
  cream: {pick: [], accept: [ricotta, cream cheese, mascarpone, paneer], optional: 0, cut: {paneer: crumbled}}
  chocolate: {accept: [any chocolate, caramel, toffee]}
  whole: null
  nuts: {prep: {any seed, desiccated coconut: "", default: finely chopped}}
  salt: {amount: 1/2 tsp}
steps:
  - {do: knead, in: bowl, minutes: 5, work: 3, say: "Mix {base,meal,lift,salt} in {vessel}. Stir in {butter,egg,water} and knead until soft and smooth, {time}."}
  - {do: rest, minutes: 30, join: true, say: "Cover and let rest for {time:exact}."}
  - {do: fry, heat: simmer, in: saucepan, add: fruit, meanwhile: true, finish: false, minutes: 10-12,
     say: "Meanwhile, cook {add} with {sugar,binder,spirit,juice} in {vessel} over medium heat, stirring, until thick and jammy, {time}. Let it cool.[ Stir in {dried,nuts,chocolate,jam,cream,spice,vanilla,zest}.]"}
  - {do: mix, in: saucepan, when: not fruit, say: "For the filling, mash together {sugar,binder,dried,nuts,chocolate,jam,cream,spice,vanilla,zest,spirit,juice,butter}."}
  - {do: do, in: skillet, from: [bowl, saucepan], work: 12, say: "Cut the dough into {8} pieces and roll each into a thin 7-inch round. Spread the filling over one half of each, fold over and pinch the edges shut."}
  - {do: fry, finish: false, minutes: 18, say: "Brush with {butter} and cook in batches in {vessel} over medium heat until crisp and golden, about 3 minutes a side. Cool for 5 minutes, as the filling is very hot."}
