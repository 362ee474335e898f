family: pancakes
aka: [masala dosa, dosai, uttapam]
courses: [breakfast, main, snack]
cuisines: [indian]
title: "[{filling:=potato:if}Masala|{filling:1} Masala|Crisp] Dosa"
makes: "{10} dosas"
salt: 0.6
slots:
  urad: {pick: [urad dal], exact: true, star: true, quiet: true, amount: 1/2 cup, size: 0.05}
  rice: {pick: [parboiled rice], accept: [rice, basmati rice, short-grain rice, millet], reject: [instant rice, sticky rice, black rice], star: true, quiet: true, amount: 1 1/2 cup, size: 0.05}
  second: {pick: [flattened rice], accept: [chana dal, toor dal, moong dal, cooked rice], optional: 1, room: 2, each: true, quiet: true, amount: {any lentil: 2 tbsp, default: 1/4 cup}, size: 0.04}
  methi: {pick: [fenugreek seed], optional: 1, amount: 1/2 tsp, quiet: true}
  water: [water, 1 1/2 cup]
  batter_salt: {pick: [salt], room: 0, amount: 1 tsp}
  filling: {pick: [potato], accept: [sweet potato, cauliflower, butternut squash, carrot, pea], optional: 1, room: 2, star: true, amount: {pea: 140 g, default: 500 g}}
  filling_oil: {as: indian_oil, when: filling, amount: 2 tbsp}
  seeds: {as: indian_seeds, pick: [mustard seed, curry leaf], accept: [cumin seed, asafoetida, dried red chile, cashew], count: 2, when: filling}
  onion: {as: wok_onion, optional: 1, when: filling}
  chile: {as: green_chile, when: filling, quiet: true}
  ginger: {as: indian_ginger, when: filling, amount: 2 tsp}
  turmeric: {as: turmeric, when: filling}
  salt: {as: salt, when: filling, amount: 3/4 tsp}
  herb: {as: cilantro, when: filling}
  oil: {as: indian_oil, pick: [ghee], otherwise: [vegetable oil]}
  chutney: {pick: [coconut chutney], accept: [tomato chutney, green chutney, yogurt], reject: [flavored yogurt], optional: 1, amount: 3/4 cup, quiet: true}
steps:
  - {do: soak, in: bowl, add: [rice, urad, second, methi], minutes: 300}
  - {do: blend, from: bowl, add: water, minutes: 4, say: "Blend in two batches, with {add}, to a smooth batter that coats a spoon. Pour into a deep bowl and mix in {batter_salt}."}
  - {do: rise, minutes: 480-720, until: bubbly and risen by half, join: true}
  - {do: boil, in: saucepan, later: filling, until: tender, to: colander, then: Drain.}
  - {do: sweat, in: skillet, fat: filling_oil, when: filling, always: true, minutes: 6,
     say: "{start}[Add {seeds} and wait for the crackle. ][Add {onion,chile,ginger} and cook until soft, {time}. ]Stir in {turmeric,salt,filling,herb} with a splash of water, crush roughly and keep warm."}
  - {do: fry, in: nonstick, from: blender, heat: simmer, finish: false, minutes: 3, work: 25,
     say: "Thin the batter until it pours easily. Set {vessel} over medium heat, ladle in 1/3 cup and spiral it outward, very thin, with the back of the ladle. Drizzle a little of {oil} around the edge and cook, without turning, until crisp and golden, {time}. Wipe the pan with a damp cloth and repeat."}
  - {do: serve, in: table, say: "[Fold each around a scoop of {filling:ref} and serve|Serve] straight from the pan[, with {chutney}]."}
