family: pilaf
aka: [mexican rice, spanish rice, red rice pilaf]
courses: [side]
cuisines: [mexican]
title: "Mexican [{tomato:!salsa:if}Tomato ]Rice[ with {veg,beans:plural:1}]"
slots:
  grain: {pick: [rice], accept: [basmati rice, jasmine rice], reject: [arborio rice, sticky rice, instant rice, black rice, red rice, brown rice, short-grain rice], star: true, amount: 1 cup}
  tomato: {pick: [plum tomato], accept: [any tomato, any canned_tomato, salsa], amount: 225 g, quiet: true}
  onion: {as: mex_onion, amount: 75 g}
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  oil: {as: neutral_oil, accept: [any oil, lard, any butter]}
  chile: mex_chile
  cumin: {as: mex_cumin, amount: 1/2 tsp}
  chili: {as: mex_chili, optional: 0, amount: 1 tsp}
  spice: pantry_spice
  stock: {as: stock, amount: 1 1/3 cup}
  cube: seed_bouillon
  veg: {pick: [pea, carrot, corn], accept: [mixed vegetable, bell pepper], optional: 0.8, count: 1-2, room: 3, amount: 140 g, cut: {carrot, bell pepper: finely diced}, size: 0.6}
  beans: mex_beans
  cilantro: mex_cilantro
  wedges: lime_wedges
steps:
  - {do: blend, add: [tomato, onion, garlic]}
  - {do: toast, in: saucepan, fat: oil, add: grain, minutes: 5, until: pale gold, before: "Drain {grain:ref} well."}
  - {do: fry, from: blender, finish: false, minutes: 3, say: "Pour in the puree[, add {chile,cumin,chili,spice}] and stir until it darkens and is almost dry, {time}."}
  - {do: simmer, add: [stock, cube, veg, beans, salt], minutes: 15, say: "Add {add} and bring to a boil. Cover, turn the heat to low and cook until the liquid is absorbed, {time}."}
  - {do: rest, minutes: 10, what: it, verb: stand, why: off the heat with the lid on, then: "Fluff with a fork[, fold in {cilantro}][ and serve with {wedges}]."}
