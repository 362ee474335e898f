family: quick_bread
aka: [bread, loaf, trini sweet bread, coconut bread]
courses: [bread, breakfast, dessert]
cuisines: [caribbean]
serves: 10
pan: [loaf, 9-by-5-inch]
baking: true
title: "Trinidad [{mash,fruit} and ]Coconut Sweet Bread"
slots:
  mash: {accept: [banana, pumpkin puree, sweet potato puree, applesauce], optional: 0, star: true, amount: {banana: 2, default: 3/4 cup}, prep: {banana: well mashed}}
  fruit: {accept: [apple, pear, pineapple, mango, carrot, zucchini, blueberry, cranberry, peach], optional: 0, star: true, amount: 160 g, cut: {carrot, zucchini: grated, blueberry, cranberry: "", default: finely diced},
          prep: {crushed pineapple: well drained, apple, pear: "peeled, cored and finely diced"}}
  coconut: {pick: [coconut], accept: [any coconut], star: true, quiet: true, amount: 1 1/4 cup}
  extra: {pick: [raisin, candied cherry], accept: [_mix_in], reject: [trail mix, banana chip], room: 2, star: true, count: 2, optional: 1, amount: 2/3 cup}
  grain: {accept: [whole wheat flour, any oats, cornmeal, semolina, _nutty_flour, chickpea flour, wheat germ, wheat bran, oat bran], optional: 0, amount: 1/2 cup}
  flour: {as: flour, amount: {by: grain, none: 2 1/4 cup, default: 1 3/4 cup}}
  sugar: {as: dessert_sugar, pick: [brown sugar], accept: [sugar], amount: 2/3 cup}
  powder: [baking powder, 2 1/2 tsp]
  soda: seed_soda
  salt: [salt, 1/2 tsp]
  spice: {as: warm_spice, pick: [cinnamon, nutmeg], count: 2}
  eggs: {as: eggs, amount: 1}
  milk: {pick: [coconut milk], accept: [any milk, any buttermilk, evaporated milk, yogurt, sour cream], amount: {by: mash, none: 1 cup, default: 1/2 cup}, quiet: true}
  butter: {as: melted_butter, amount: 6 tbsp}
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}}
  zest: {as: sweet_zest, optional: 0}
  glaze: {pick: [sugar], accept: [honey, maple syrup, molasses], amount: 2 tbsp}
  water: [water, 1 tbsp]
steps:
  - {do: grease, lining: line it with parchment paper}
  - {do: mix, add: [flour, grain, coconut, sugar, powder, soda, spice, salt], join: true}
  - {do: whisk, in: jug, add: [eggs, milk, butter, mash, vanilla, zest]}
  - {do: fold, in: bowl, from: jug, join: true, say: "Stir this into the dry mixture[ with {fruit,extra}], to make a stiff batter."}
  - {do: bake, in: pan, from: bowl, minutes: 55-65, before: "Spread in {vessel}.", until: a skewer comes out clean}
  - {do: cool, minutes: 60, say: "Stir {glaze} with {water} and brush over the hot loaf. Cool for {time:exact} before slicing."}
