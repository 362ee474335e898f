family: quick_bread
aka: [irish soda bread, brown bread]
means: {soda bread: [], bread: []}
courses: [bread, breakfast, side]
cuisines: [british, plain]
serves: 10
baking: true
title: "[{dried,cheese,seeds,herb} |{whole:=whole wheat flour:if}Brown ][{starter:if}Sourdough ]Soda Bread"
slots:
  flour: {as: flour, amount: {by: starter, none: {by: whole, none: 3 1/2 cup, default: 1 3/4 cup}, default: {by: whole, none: 3 cup, default: 1 1/4 cup}}}
  whole: {pick: [whole wheat flour], accept: [spelt flour, rye flour], exact: true, optional: 0.6, amount: 1 3/4 cup}
  oats: {pick: [oat], accept: [any oats, wheat germ, wheat bran], optional: {by: whole, none: 0, default: 0.8}, amount: 1/4 cup}
  soda: {pick: [baking soda], star: true, amount: 1 tsp}
  powder: {accept: [baking powder, cream of tartar], optional: 0, amount: 1 tsp}
  salt: [salt, 1 1/4 tsp]
  butter: {as: cold_butter, optional: 1, amount: 3 tbsp}
  dairy: {pick: [buttermilk], accept: [any buttermilk, yogurt], star: true, quiet: true, amount: {by: starter, none: {yogurt: 1 3/4 cup, default: 1 1/2 cup}, default: {yogurt: 1 1/2 cup, default: 1 1/4 cup}}}
  starter: {accept: [sourdough starter], optional: 0, star: true, amount: 3/4 cup, prep: fed or discard, quiet: true}
  sweet: {pick: [honey, molasses], accept: [sugar, maple syrup], optional: 0.6, amount: 1 tbsp, quiet: true}
  dried: {pick: [raisin, currant], accept: [any dried_fruit, any nut], optional: {by: whole, none: 0.7, default: 0}, room: 2, amount: 3/4 cup}
  cheese: {accept: [cheddar, gruyere, parmesan], optional: 0, amount: 100 g}
  seeds: {pick: {by: dried, raisin, currant: [caraway seed]}, accept: [fennel seed, pumpkin seed, sunflower seed, flaxseed], optional: 0.7, amount: {any seed_spice: 2 tsp, default: 1/4 cup}}
  herb: {accept: [rosemary, thyme, chive, dill, scallion], optional: 0, amount: 1 dose}
steps:
  - {do: mix, add: [flour, whole, oats, soda, powder, salt], work: 3, then: "[Rub in {butter} with your fingertips.][ Toss in {dried,cheese,seeds,herb}.]"}
  - {do: stir, add: [dairy, starter, sweet], until: "a soft, sticky dough just forms; don't knead it"}
  - {do: do, in: sheet, from: bowl, work: 3, say: "Pat into a round 2 inches high on {vessel} lined with parchment paper, and cut a deep cross in the top."}
  - {do: bake, oven: 400, minutes: 40-45, until: well browned and hollow-sounding when tapped underneath}
  - {do: cool, minutes: 30, where: "on {vessel:rack}", afterward: slice. It is best on the day}
