extends: caramel-fruit-toasts
family: rice_pudding
aka: [un helvasi]
courses: [dessert]
serves: 6
title: "{base,nuts,fruit,extra,dried:!flour:if}Toasted {base} Halva[ with {nuts,dried,spice,fruit}]"
slots:
  base: {pick: [flour], accept: [whole wheat flour, semolina, chickpea flour, rice flour, millet flour, amaranth flour, oat flour, sorghum flour, buckwheat flour], reject: [], star: false, room: 2, quiet: false, amount: 1 cup, cut: ""}
  butter: {amount: 1/2 cup, divided: false, star: true}
  syrup: {accept: [_table_syrup, molasses], optional: 0, amount: 1/4 cup}
  sugar: {accept: [any sugar], amount: {by: syrup, none: 2/3 cup, default: 1/2 cup}}
  water: {accept: [any milk, coconut milk, coffee, tea, apple juice, apple cider, orange juice, grape juice], room: 1, amount: 1 3/4 cup}
  juice: {accept: [any citrus_juice]}
  fruit: {pick: [], accept: [banana, pineapple, mango, apple, carrot, ripe jackfruit, young jackfruit, orange], optional: 0, amount: 200 g, cut: {carrot, apple: finely grated, default: finely chopped}}
  extra: {accept: [milk powder, cocoa powder, tahini, paneer, khoya, ricotta], exact: true, optional: 0, amount: {paneer, khoya, ricotta: 115 g, default: 3 tbsp}, cut: {paneer, khoya: finely crumbled}}
  spice: {pick: [cardamom, saffron, cinnamon], optional: 0.9}
  vanilla: {pick: [rose water], optional: 0.5}
  nuts: {pick: [pistachio, pine nut, sliced almond], optional: 0.9, amount: {any seed: 2 tbsp, default: 1/2 cup}}
  cream: null
steps:
  - {do: reduce, in: saucepan, minutes: 5, say: "Simmer {sugar,syrup,fruit,dried,whole,spice,zest,salt,water} in {vessel}, stirring, for {time}.[ Pick out {whole:ref}.] Keep it warm."}
  - {do: toast, in: deep_skillet, minutes: 15-18, say: "Heat {butter} in {vessel} over medium-low heat. Add {base} and stir without stopping until it is deep golden and smells toasty, {time}."}
  - {do: reduce, from: saucepan, finish: false, minutes: 3-4,
     say: "Off the heat, and standing back, beat in the syrup a ladleful at a time.[ Add {extra}.] Stir over low heat until it gathers and leaves the sides of the pan, {time}."}
  - {do: rest, minutes: 10, say: "[Stir in {vanilla,spirit,juice}. ]Cover and let stand for {time:exact}. Shape into ovals between two spoons[, scatter with {nuts,chocolate}] and serve warm."}
