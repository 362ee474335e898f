family: pancakes
aka: [beghrir, thousand-hole pancakes, semolina pancakes]
courses: [breakfast, bread, dessert]
cuisines: [moroccan]
makes: "{10} pancakes"
baking: true
title: "Baghrir with [{fruit:plural} and ]{honey} [{butter:=butter:!vegan butter, soy-free vegan butter:if}Butter|Syrup]"
slots:
  fruit: {accept: [_baking_fruit, banana, mango, pineapple, orange], reject: [_unbakeable_fruit, any tart_fruit], optional: 0, room: 2, star: true, amount: 300 g, cut: {any orchard_fruit: thinly sliced}}
  semolina: {pick: [semolina], exact: true, star: true, quiet: true, amount: 1 cup, prep: finely milled}
  flour: {as: flour, accept: [any flour, _nutty_flour, any oats, cornmeal], amount: 1/2 cup}
  yeast: {as: instant_yeast, star: false, amount: {fresh yeast: 10 g, default: 1 1/2 tsp}}
  powder: [baking powder, 2 tsp]
  sugar: {as: dessert_sugar, amount: 1 tsp, quiet: true}
  salt: [salt, 1/2 tsp]
  eggs: {as: eggs, optional: 0, amount: 1}
  milk: {accept: [any milk, any buttermilk], optional: 0, amount: 3/4 cup, prep: lukewarm, quiet: true}
  water: {as: warm_water, amount: {by: milk, none: {by: eggs, none: 1 3/4 cup, default: 1 1/2 cup}, default: 1 cup}}
  butter: {pick: [butter], accept: [any butter], amount: 1/4 cup}
  honey: {pick: [honey], otherwise: [date syrup], accept: [_table_syrup], amount: 1/3 cup}
  dried: {accept: [any dried_fruit], reject: [banana chip], optional: 0, amount: 1/3 cup}
  spice: {as: warm_spice, optional: 0, amount: 0.5 dose}
  essence: {as: essence, reject: [peppermint extract]}
  zest: {as: sweet_zest, optional: 0, amount: 1 tsp}
  cream: {accept: [any yogurt, ricotta, almond butter], optional: 0, amount: 1/2 cup}
  nuts: {as: dessert_nut, room: 2}
steps:
  - {do: blend, add: [semolina, flour, yeast, powder, sugar, salt, eggs, milk, water], minutes: 1, until: smooth and thin, work: 30, then: "Cover and leave until frothy, about 30 minutes."}
  - {do: fry, in: nonstick, from: blender, finish: false, minutes: 3, work: 18,
     say: "Heat {vessel}, dry, over medium heat. Pour in 1/4 cup of batter for each and cook on one side only, until riddled with holes and dry on top, {time}. Lay them on a towel, without stacking."}
  - {do: melt, in: saucepan, minutes: {by: fruit, any orchard_fruit: 6, default: 2}, say: "Melt {butter} with {honey,spice,zest} in {vessel}.[ Add {fruit,dried} and simmer until just soft, {time}.][ Stir in {essence}.]"}
  - {do: serve, from: nonstick, say: "Spoon it over the warm pancakes[ and finish with {cream,nuts}]."}
