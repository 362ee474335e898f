extends: caramel-fruit-toasts
family: quick_bread
courses: [bread, dessert]
serves: 8
pan: [loaf, 9-by-5-inch]
title:
  by: course
  bread: "[{fruit:=apple, pear, peach, apricot, plum:if}Caramelized {fruit}|{mash,fruit,chocolate,dried,nuts,zest}] {mash,fruit,chocolate,dried,nuts,zest:if}Tea Bread"
  default: "[{fruit:=apple, pear, peach, apricot, plum:if}Caramelized {fruit}|{mash,fruit,chocolate,dried,nuts,zest,spice,spirit,cream}|Sugar-Crusted] Pound Cake"
slots:
  base: {pick: [flour], accept: [any flour], reject: [], amount: {by: meal, none: 1 3/4 cup, default: 1 1/2 cup}, cut: ""}
  meal: {accept: [any oats, cornmeal, semolina, _nutty_flour, wheat germ, cocoa powder, milk powder], optional: 0, room: 2, amount: 1/3 cup}
  eggs: {pick: [egg], exact: true, amount: {by: mash, none: 4, default: 3}, prep: at room temperature, quiet: true}
  mash: {accept: [banana, pumpkin puree, applesauce, sweet potato puree], optional: 0, amount: {banana: 2, default: 200 g}, cut: {banana: mashed}}
  fruit: {accept: [apple, pear, blueberry, raspberry, cranberry, cherry, peach, apricot, plum, rhubarb, carrot, zucchini], pick: [], optional: 0, room: 2, amount: {apple, pear, peach, apricot, plum: 400 g, default: 170 g},
          cut: {any berry, cranberry: "", carrot, zucchini: coarsely grated, apple, pear: peeled and diced, default: diced}}
  butter: {pick: [butter], otherwise: [vegetable oil], accept: [any butter], amount: {any oil: 2/3 cup, default: {by: mash, none: 14 tbsp, default: 10 tbsp}}, prep: {any oil: "", default: softened}, divided: false}
  sugar: {accept: [any sugar], amount: {powdered sugar: 1 2/3 cup, default: 1 cup}}
  syrup: {accept: [_table_syrup, molasses], optional: 0, amount: 2 tbsp}
  lift: {pick: [baking powder], accept: [any leavener], optional: 0.9, room: 2, each: true, amount: {baking soda: 1/4 tsp, default: 1 tsp}}
  cream: {pick: [], accept: [_dollop, any milk, any cream, any buttermilk], optional: 0, amount: {any yogurt, any sour_cream: 1/2 cup, default: 1/4 cup}}
  spice: {amount: 1.3 dose}
  zest: {pick: [lemon zest, orange zest], optional: {by: course, bread: {by: fruit, none: 1}}}
  dried: {amount: 1 cup}
  nuts: {optional: 0, amount: {any seed: 3 tbsp, default: 1 cup}, prep: {any seed, any coconut: "", default: toasted and chopped}}
  chocolate: {accept: [_baking_chips], amount: 170 g}
  whole: null
  water: null
  salt: {amount: 1/2 tsp}
  fruit_sugar: {pick: [sugar], room: 0, when: "fruit = apple, pear, peach, apricot, plum", amount: 3 tbsp}
  crust: {pick: [sugar], room: 0, amount: 1 tbsp}
steps:
  - {do: grease, say: "Line {vessel} with parchment paper."}
  - {do: fry, in: skillet, when: fruit_sugar, finish: false, minutes: 12,
     say: "Melt {fruit_sugar} in {vessel} over medium heat until amber. Add {fruit} and cook, stirring, until glazed and the pan is dry, about 8 minutes. Let cool."}
  - {do: cream, when: butter = any butter, add: [butter, sugar, zest], minutes: 5-6, until: very pale and fluffy, then: "Beat in {eggs}, one at a time, for a full minute each.[ Stir in {mash,cream,syrup,vanilla,spirit,juice}.]"}
  - {do: cream, when: not butter = any butter, add: [eggs, sugar, zest], minutes: 8-10, until: tripled in volume, then: "Still beating, trickle in {butter,mash,cream,syrup,vanilla,spirit,juice}."}
  - {do: fold, in: bowl, from: skillet, work: 4, say: "Sift {base,lift,spice,salt} over it and fold in gently.[ Fold in {meal,fruit,dried,nuts,chocolate}.]"}
  - {do: bake, in: pan, from: bowl, oven: 325, minutes: 65-75, before: "Scrape into {vessel} and sprinkle with {crust}.", until: golden and a skewer comes out clean}
  - {do: cool, minutes: 45, say: "Cool in the pan for 10 minutes, then on a rack before slicing."}
