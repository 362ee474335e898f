extends: caramel-fruit-toasts
family: quick_bread
courses: [bread, dessert]
serves: 8
pan: [loaf, 9-by-5-inch]
title: "Buttery [{mash,fruit,chocolate,dried,nuts,zest,spice,spirit}|Sponge] Loaf"
slots:
  base: {pick: [flour], accept: [any flour], reject: [], amount: {by: meal, none: 1 1/2 cup, default: 1 1/4 cup}, cut: ""}
  meal: {accept: [any oats, cornmeal, semolina, _nutty_flour, wheat germ, cocoa powder, milk powder], optional: 0, room: 2, amount: 1/3 cup}
  eggs: {pick: [egg], exact: true, amount: 4, prep: at room temperature}
  mash: {accept: [banana, pumpkin puree, applesauce, sweet potato puree], optional: 0, amount: {banana: 2, default: 170 g}, cut: {banana: mashed}}
  fruit: {accept: [apple, pear, blueberry, raspberry, cranberry, cherry, peach, apricot, plum, rhubarb, carrot, zucchini], pick: [], optional: 0, room: 2, amount: 150 g,
          cut: {any berry, cranberry: "", carrot, zucchini: coarsely grated, default: finely diced}}
  butter: {as: melted_butter, amount: {by: mash, none: 10 tbsp, default: 6 tbsp}, quiet: true}
  sugar: {accept: [any sugar], amount: {powdered sugar: 1 1/4 cup, default: 3/4 cup}}
  syrup: {accept: [_table_syrup, molasses], optional: 0, amount: 2 tbsp}
  lift: {pick: [baking powder], accept: [any leavener], optional: 0.9, room: 2, each: true, amount: {baking soda: 1/4 tsp, default: 1 tsp}}
  cream: {pick: [], accept: [_dollop, any milk, any cream, any buttermilk], optional: 0, amount: 3 tbsp}
  spice: {amount: 1.3 dose}
  dried: {amount: 1/2 cup}
  nuts: {optional: 0, amount: {any seed: 2 tbsp, default: 1/2 cup}}
  chocolate: {accept: [_baking_chips], amount: 100 g}
  whole: null
  water: null
  salt: {amount: 1/2 tsp}
steps:
  - {do: grease, say: "Line {vessel} with parchment paper."}
  - {do: cream, add: [eggs, sugar], minutes: 8-10, until: "tripled in volume and thick enough to hold a trail"}
  - {do: fold, work: 4, say: "Sift {base,lift,spice,salt} over it in three lots, folding gently.[ Fold in {meal}.]"}
  - {do: fold, work: 3, say: "Stir a big spoonful of the batter into {butter,mash,cream,syrup,vanilla,zest,spirit,juice}, then fold that back in.[ Fold in {fruit,dried,nuts,chocolate}.]"}
  - {do: bake, in: pan, from: bowl, oven: 350, minutes: {by: mash, none: 40-50, default: 50-60}, before: "Pour into {vessel}.", until: golden and a skewer comes out clean}
  - {do: cool, minutes: 45, say: "Cool in the pan for 10 minutes, then on a rack before slicing."}
