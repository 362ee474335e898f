family: muffins
aka: [korean egg bread, egg bread]
courses: [breakfast, bread]
cuisines: [korean]
serves: 6
makes: "{6} breads"
baking: true
title: "Gyeran-Ppang (Korean Egg Bread)[ with {filling,cheese:seed:plural}]"
vessels: {tin: [a jumbo muffin tin, the tin]}
slots:
  eggs: {as: eggs, exact: true, star: true, amount: 6}
  batter_egg: {same: eggs, amount: 1}
  filling: {accept: [ham, cooked bacon, corn, kimchi, bell pepper, onion], optional: 0, room: 2, star: true, amount: 70 g, cut: {corn: "", default: finely chopped}}
  cheese: {pick: [mozzarella], accept: [any melting_cheese, parmesan], optional: 1, amount: 60 g, cut: shredded}
  grain: {accept: [whole wheat flour, any oats, cornmeal, semolina, _nutty_flour, chickpea flour, wheat germ, wheat bran, oat bran], optional: 0, amount: 1/4 cup}
  flour: {as: flour, amount: {by: grain, none: 1 cup, default: 3/4 cup}}
  powder: [baking powder, 1 1/2 tsp]
  soda: {as: seed_soda, amount: 1/8 tsp}
  sugar: {as: dessert_sugar, accept: [honey], amount: 3 tbsp}
  salt: [salt, 1/2 tsp]
  milk: {as: milk, accept: [any milk, any buttermilk, yogurt], amount: 1/2 cup, quiet: true}
  butter: {as: melted_butter, amount: 3 tbsp}
  herb: {pick: [scallion], accept: [chive, parsley], optional: 1, amount: {scallion: 1, default: 1 tbsp}}
  seeds: {accept: [sesame seed, sunflower seed, pumpkin seed, sliced almond], optional: 0, amount: 1 tbsp}
steps:
  - {do: whisk, in: bowl, add: [batter_egg, sugar, milk, butter], then: "Stir in {flour,grain,powder,soda,salt} just until smooth.[ Fold in {filling}.]"}
  - {do: do, in: tin, from: bowl, work: 4, say: "Grease {6} cups of {vessel} well and share the batter among them. Crack {eggs} on top, one to a cup, and prick each once with a fork.[ Scatter with {cheese,herb,seeds}.]"}
  - {do: bake, oven: 375, minutes: 22-26, until: golden at the edges and set all through}
  - {do: cool, minutes: 5, afterward: run a knife around each and eat warm}
