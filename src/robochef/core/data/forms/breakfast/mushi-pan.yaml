family: muffins
aka: [mushipan, steamed cakes]
courses: [breakfast, bread, dessert]
cuisines: [japanese]
serves: 6
makes: "{6} cakes"
baking: true
title: "[{flavor:=cocoa powder:if}Chocolate |{flavor} ][{mash,extra} ][{starter:if}Sourdough ]Mushi-Pan"
vessels: {cups: [ramekins, the ramekins]}
slots:
  mash: {accept: [banana, pumpkin puree, sweet potato puree, applesauce, carrot], optional: 0, star: true, amount: {banana, carrot: 1, default: 1/3 cup}, prep: {banana: well mashed, carrot: finely grated}}
  extra: {accept: [_mix_in, any berry, apple, pear, peach, cherry, mango, corn, cheddar], reject: [_unbakeable_fruit, trail mix, banana chip], optional: 0, room: 2, star: true, amount: {candied ginger: 2 tbsp, apple, pear: 1/2, default: 1/2 cup}, cut: {apple, pear, peach, mango, strawberry: finely diced},
          prep: {apple, pear: "peeled, cored and finely diced"}}
  flavor: {pick: [matcha], accept: [cocoa powder, espresso powder], optional: {by: mash, none: {by: extra, none: 1, default: 0}, default: 0}, amount: {cocoa powder: 2 tbsp, default: 2 tsp}, quiet: true}
  beans: {pick: [sweet red bean paste], accept: [jam, cream cheese], optional: {by: flavor, matcha: 1, default: 0}, amount: 1/4 cup}
  grain: {accept: [whole wheat flour, any oats, cornmeal, semolina, _nutty_flour, chickpea flour, wheat germ, wheat bran, oat bran], optional: 0, amount: 1/4 cup}
  starter: {accept: [sourdough starter], optional: 0, amount: 1/3 cup, prep: fed or discard, quiet: true}
  flour: {as: flour, amount: {by: grain, none: {by: starter, none: 1 cup, default: 3/4 cup}, default: {by: starter, none: 3/4 cup, default: 1/2 cup}}}
  powder: [baking powder, 2 tsp]
  soda: {as: seed_soda, amount: 1/8 tsp}
  salt: pinch_of_salt
  spice: {as: warm_spice, optional: 0, amount: 0.5 dose}
  eggs: {as: eggs, amount: 1}
  sugar: {as: dessert_sugar, accept: [_table_syrup], amount: 1/4 cup}
  milk: {as: milk, accept: [any milk, any buttermilk, yogurt], amount: {by: mash, none, carrot: {by: starter, none: 1/2 cup, default: 1/3 cup}, default: 1/4 cup}, quiet: true}
  oil: {as: melted_butter, pick: [vegetable oil], amount: 2 tbsp}
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}, optional: 0}
  zest: {as: sweet_zest, optional: 0, amount: 1 tsp}
steps:
  - {do: whisk, in: bowl, add: [eggs, sugar, milk, starter, oil, mash, vanilla, zest], then: "Stir in {flour,grain,flavor,powder,soda,spice,salt} just until smooth.[ Fold in {extra}.]"}
  - {do: do, in: cups, from: bowl, work: 3, say: "Line {6} ramekins with paper cases and share the batter among them.[ Push a spoonful of {beans} into each.]"}
  - {do: steam, in: cups, finish: false, minutes: 12-15, say: "Stand them in a wide pan holding 1/2 inch of simmering water. Cover with a lid wrapped in a towel, its corners tied up on top, and steam over medium-low heat until split on top and a toothpick comes out clean, {time}."}
  - {do: serve, say: "Eat warm."}
