family: fritters
aka: [falafel, falafel wrap, chickpea patties]
means: {falafel: []}
courses: [main, appetizer]
cuisines: [middle_eastern]
title: "{spices,herbs,garlic:if}Pan-Fried Falafel[ with {tahini} Sauce]"
slots:
  beans: {pick: [chickpea], star: true, amount: 2 can, prep: "drained, rinsed and patted very dry", quiet: true}
  onion: {as: med_onion, accept: [onion, shallot, scallion], room: 1, amount: 75 g, cut: roughly chopped}
  garlic: med_garlic
  herbs: {pick: [parsley, cilantro], accept: [mint, dill, spinach], reject: [frozen spinach], optional: 1, count: 2, room: 3, each: true, amount: 20 g, quiet: true}
  spices: souk_spices
  chile: {as: med_chile, pick: [cayenne], optional: 0.6}
  flour: {pick: [flour], otherwise: [chickpea flour], accept: [chickpea flour], exact: true, amount: 1/3 cup}
  rising: {pick: [baking powder], optional: 1, amount: 1 tsp}
  oil: {as: neutral_oil, reject: [coconut oil], amount: 1/3 cup}
  salad: {pick: [tomato, persian cucumber], accept: [any tomato, cucumber, lettuce, radish, cabbage, pickle], reject: [coleslaw mix], optional: 1, count: 2,
          room: 3, each: true, amount: 150 g, cut: {any cabbage, any salad_leaf: shredded, default: sliced}, quiet: true}
  dip: {accept: [hummus, yogurt, tzatziki], reject: [flavored yogurt], optional: 0, amount: 3/4 cup}
  pita: {as: warm_pita, optional: {by: course, main: 1}}
  tahini: {optional: {by: dip, none: 1}}
  salt: {as: salt, amount: 3/4 tsp}
steps:
  - {do: blend, in: processor, add: [beans, onion, garlic, herbs, spices, chile, salt], work: 5,
     say: "Grind {add} in {vessel} in short bursts, until finely chopped but not a paste. Stir in {flour,rising}."}
  - {do: chill, minutes: 30, join: true}
  - {part: tahini-drizzle}
  - {do: fry, in: nonstick, from: processor, fat: oil, minutes: 16, finish: false, work: 6, before: "Press the mixture firmly into {16} patties, 1/2 inch thick.",
     say: "{start}Fry them in two batches, without moving them, until deep golden and crisp, about 4 minutes a side."}
  - {do: serve, in: table, say: "[Tuck into {pita}|Serve hot][ with {salad,dip}][{tahini:if}, and spoon the sauce over]."}
