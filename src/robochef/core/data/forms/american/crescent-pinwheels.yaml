family: savory_pie
aka: [pinwheels, roll-ups, crescent rolls]
courses: [appetizer]
cuisines: [american, plain]
title: "[{meat,veg:1} and {cheese:1}|{meat,veg,cheese}] Pinwheels"
serves: 6
makes: "{12} pinwheels"
slots:
  dough: {pick: [crescent roll dough], accept: [biscuit dough, pizza dough, bread dough, puff pastry], star: true, quiet: true, amount: 227 g}
  spread: {pick: [cream cheese], accept: [herbed cream cheese, pizza sauce, pesto, marinara sauce, ricotta, barbecue sauce], optional: 1, amount: 1/3 cup, prep: {any soft_cheese: softened}}
  seasoning: {pick: {by: spread, cream cheese: [dijon mustard, garlic powder]}, accept: [ranch seasoning, italian seasoning, dried dill, dried oregano, onion powder, hot sauce, taco seasoning, any mayonnaise, chive, parsley, basil, scallion], optional: 1, room: 2, each: true,
           amount: {any ground_spice, any dried_herb: 1/2 tsp, any soft_herb, scallion, any mayonnaise: 2 tbsp, default: 2 tsp}, quiet: true}
  veg: {pick: [spinach], accept: [broccoli, any mushroom, bell pepper, onion, garlic, jalapeno, plum tomato, asparagus], optional: 0.4, room: 3, star: true, amount: {garlic: 2, jalapeno: 1, default: 140 g}, cut: finely chopped}
  oil: {as: olive_oil, accept: [any oil, any butter], when: veg, amount: 2 tsp}
  meat: {pick: {by: spread, pizza sauce, marinara sauce: [pepperoni], default: [ham, cooked bacon]}, accept: [any deli, cooked chicken, cooked turkey, crab, olive, sun-dried tomato, artichoke heart], exact: true, optional: {by: veg, none: 1, default: 0.6}, room: 2, star: true,
         amount: {cooked bacon, olive, sun-dried tomato, pepperoni, salami, prosciutto: 30 g, default: 60 g}, cut: finely chopped}
  cheese: {pick: {by: spread, any cooking_sauce, pesto: [mozzarella], default: [cheddar, swiss cheese]}, accept: [_cheese], optional: 1, room: 2, amount: 60 g}
  salt: {as: salt, when: veg, amount: 1/4 tsp}
  pepper: {as: pepper, when: veg, amount: 1/4 tsp}
  seeds: {accept: [sesame seed, poppy seed, everything bagel seasoning], optional: 0, amount: 1 tsp}
steps:
  - {do: fry, in: skillet, fat: oil, add: veg, minutes: {onion: 10, default: 5}, until: {onion: soft and golden, default: tender and dry}, then: "[Season with {salt,pepper}. ]Cool for 5 minutes.", work: 5}
  - {do: do, in: board, from: skillet, work: 8,
     say: "Lay {dough} on parchment paper and press into a rectangle 1/8 inch thick, pinching any seams shut.[ Mix {spread} with {seasoning} and spread it to the edges.| Spread with {spread}.| Sprinkle with {seasoning}.] Scatter with {veg,meat,cheese}."}
  - {do: do, in: sheet, from: board, work: {by: dough, bread dough, pizza dough: 24, default: 4}, say: "Roll up from a long side and cut into {12} slices with a serrated knife. Lay them 2 inches apart on {vessel} lined with parchment paper.[ Sprinkle with {seeds}.][{dough:=bread dough, pizza dough:if} Cover and let rise for 20 minutes.]"}
  - {do: bake, oven: 375, minutes: {by: dough, crescent roll dough, biscuit dough: 14-17, default: 25-30}, until: deep golden and no longer doughy in the middle, then: Serve warm.}
