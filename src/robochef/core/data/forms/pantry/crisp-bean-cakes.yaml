family: fritters
aka: [bean cakes]
courses: [main, appetizer, side]
salt: 0.75
title: "Crisp {beans}[ and {binder:=any oats}] Cakes"
slots:
  beans: {pick: [black-eyed pea, black bean, chickpea], accept: [any canned_bean], reject: [refried bean, baked bean], star: true, room: 2, amount: {by: course, main: 3 can, default: 2 can}}
  onion: {as: onion, optional: 0.9, amount: 150 g, cut: finely chopped}
  veg: {accept: [bell pepper, carrot, celery, corn, any mushroom], optional: 0, room: 2, amount: 140 g, cut: {corn: "", default: finely chopped}}
  garlic: {pick: [garlic], accept: [any aromatic, any fresh_chile], optional: 0.9, room: 2}
  spice: {as: cuisine_rub, pick: [cumin, smoked paprika], optional: 0.9, count: 1}
  butter: {pick: [butter], otherwise: [olive oil], amount: 3 tbsp, quiet: true}
  binder: {pick: [flour], otherwise: [cornstarch], accept: [quick oat, oat, any crumb, cornmeal, chickpea flour], quiet: true, amount: {flour, cornstarch: 1/4 cup, default: 1/2 cup}}
  egg: {pick: [egg], optional: 0.8, amount: 1, quiet: true}
  water: {pick: [water], room: 0, when: not egg, amount: 1/4 cup}
  herb: {pick: [cilantro, parsley], accept: [any soft_herb, any scallion, _cheese], optional: 0.9, room: 2}
  dredge: {pick: [flour], otherwise: [cornstarch], room: 0, amount: 1/4 cup}
  oil: {as: neutral_oil, amount: 1/4 cup, quiet: true}
  dip: {accept: [_dollop, salsa, any mayonnaise, chutney, hot sauce, lemon, lime], reject: [flavored yogurt], optional: 0, amount: {hot sauce: 1 tbsp, lemon, lime: 1, default: 1/2 cup}}
  pepper: {as: pepper, amount: 1 tsp}
steps:
  - {do: fry, in: skillet, finish: false, minutes: {by: onion, none: {by: veg, none: 3, default: 10}, default: 10},
     say: "Heat {butter} in {vessel} over medium heat[ and cook {onion,veg} in it until soft and golden, {time}|{butter:=butter:if} until golden and nutty, {time}]. Stir in {garlic,spice,pepper} for 30 seconds."}
  - {do: mash, in: bowl, from: skillet, minutes: 15, work: 8,
     say: "Scrape into {vessel}, add {beans} and mash until about a quarter are still whole. Mix in {binder,egg,water,herb,salt} and let stand for {time:exact}. Press firmly into {8} cakes and dust with {dredge}."}
  - {do: fry, in: skillet, from: bowl, finish: false, minutes: 16, say: "Heat {oil} in the skillet over medium heat. Fry in two batches until crisp, deep golden and hot right through, about 4 minutes a side."}
  - {do: serve, say: "Serve hot[, with {dip}]."}
