family: pancakes
aka: [pesarattu, dal dosa, lentil pancakes, moong dal cheela]
courses: [breakfast, snack, main]
cuisines: [indian]
title: "{lentils} Adai[ with {veg:plural}]"
makes: "{8} pancakes"
salt: 0.65
slots:
  lentils: {pick: [chana dal, toor dal, moong dal], accept: [any lentil], count: 2, room: 4, star: true, amount: 1 cup, size: 0.08}
  rice: {pick: [parboiled rice], accept: [rice, basmati rice, brown rice, millet, quinoa, flattened rice], reject: [instant rice, sticky rice], quiet: true, amount: 3/4 cup, size: 0.1}
  red: {pick: [dried red chile], accept: [any fresh_chile, red chile powder, peppercorn], optional: 1, room: 2, quiet: true, prep: {dried red chile: stemmed}}
  ginger: {as: indian_ginger, accept: [garlic], room: 2}
  spices: {pick: [cumin seed, asafoetida], accept: [fennel seed, turmeric, cumin], optional: 1, count: 2, room: 3, each: true, quiet: true}
  water: [water, 1 cup]
  onion: {as: onion, reject: [pearl onion, mirepoix], amount: 110 g}
  veg: {accept: [_greens, cabbage, carrot, zucchini, tomato, bell pepper, bottle gourd], reject: [_odd_vegetable, collard greens], optional: 0, room: 2, amount: 100 g,
      cut: {carrot, zucchini, bottle gourd: grated, default: finely chopped}, size: 0.1}
  herb: {pick: [curry leaf, cilantro], accept: [mint, dill, fresh coconut, desiccated coconut], optional: 1, count: 2, room: 3, each: true, quiet: true, amount: {curry leaf: 10, default: 1/4 cup}, cut: {curry leaf: chopped}}
  oil: indian_oil
  chutney: {pick: [coconut chutney, yogurt], accept: [tomato chutney, green chutney, mango chutney, jaggery], reject: [flavored yogurt], optional: 1, amount: {jaggery: 2 tbsp, default: 3/4 cup}, quiet: true}
steps:
  - {do: soak, in: bowl, add: [lentils, rice], minutes: 180}
  - {do: blend, from: bowl, say: "Blend with {red,ginger,spices,salt,water} to a thick, slightly coarse batter.[ Stir in {onion,veg,herb}.]"}
  - {do: fry, in: nonstick, from: blender, heat: simmer, finish: false, minutes: 6, work: 25,
     say: "Set {vessel} over medium heat. Spread 1/2 cup of batter into a 7-inch round, drizzle a little of {oil} around the edge and cook until browned and crisp, {time:half} a side. Repeat with the rest."}
  - {do: serve, in: table, how: hot, with: chutney, join: true}
