family: fritters
aka: [vada, vadai, paruppu vadai, dal vada]
courses: [appetizer, snack]
cuisines: [indian]
title: "Crisp {lentils} Vadas[ with {veg:plural}]"
makes: "{14} vadas"
salt: 0.9
slots:
  lentils: {pick: [chana dal], accept: [toor dal, split pea, urad dal, moong dal, mung bean, lentil], room: 3, star: true, amount: 1 cup, size: 0.1}
  spices: {pick: [fennel seed, dried red chile], accept: [cumin seed, peppercorn, asafoetida, cumin, coriander seed, red chile powder], optional: 1, count: 2, room: 3, each: true, quiet: true}
  ginger: {as: indian_ginger, accept: [garlic], room: 2}
  onion: {as: onion, reject: [pearl onion, mirepoix], amount: 110 g}
  chile: {as: green_chile, amount: 0.5 dose, quiet: true}
  veg: {accept: [spinach, kale, fenugreek leaf, cabbage, carrot, corn], optional: 0, amount: 70 g, cut: {carrot: grated, corn: "", default: finely chopped}, size: 0.1}
  herb: {pick: [curry leaf, cilantro], accept: [mint, dill], optional: 1, count: 2, room: 3, each: true, amount: {curry leaf: 10, default: 1/4 cup}, cut: {curry leaf: chopped}, quiet: true}
  binder: {pick: [rice flour], accept: [chickpea flour, semolina], optional: 1, amount: 2 tbsp, quiet: true}
  oil: {as: neutral_oil, accept: [any oil, coconut oil], amount: 1 cup, prep: for frying}
  chutney: {pick: [coconut chutney, green chutney], accept: [tamarind chutney, tomato chutney, yogurt], reject: [flavored yogurt], optional: 1, amount: 1/2 cup, quiet: true}
steps:
  - {do: soak, in: bowl, add: lentils, minutes: 120, then: Dry on a towel and set a spoonful aside.}
  - {do: blend, in: processor, from: bowl, work: 10,
     say: "Grind the rest in {vessel} with {spices,ginger,salt}, adding nothing wet, to a coarse paste that holds when squeezed. Mix in the reserved spoonful[ with {onion,chile,veg,herb,binder}]. Shape into {14} patties, 1/2 inch thick."}
  - {do: fry, in: skillet, from: processor, heat: simmer, finish: false, minutes: 6-8, work: 8,
     say: "Heat {oil} in a deep skillet over medium heat until a crumb sizzles at once. Fry in batches until deep golden and crisp, {time:half} a side. Drain on paper towels."}
  - {do: serve, in: table, how: hot, with: chutney, join: true}
