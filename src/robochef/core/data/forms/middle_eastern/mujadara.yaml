family: pilaf
aka: [mujaddara, mejadra, lentils and rice]
courses: [main, side]
cuisines: [middle_eastern]
title: "{lentils} and {rice} Mujadara"
sides: [side-salad, side-vegetable]
slots:
  lentils: {pick: [green lentil], accept: [lentil], reject: [red lentil, split pea, chana dal, toor dal, moong dal, urad dal], star: true, amount: 1 cup}
  rice: {pick: [basmati rice], accept: [jasmine rice, bulgur], star: true, amount: 1 cup}
  onion: {pick: [onion], accept: [shallot, leek], reject: [pearl onion], star: true, amount: 560 g, cut: thinly sliced, quiet: true}
  oil: {as: med_oil, amount: 1/3 cup}
  garlic: {as: med_garlic, optional: 0}
  spices: {as: souk_spices, pick: [cumin, allspice, cinnamon], count: 3}
  water: {pick: [water], accept: [vegetable stock, chicken stock], amount: 2 cup}
  fruit: {accept: [raisin, currant, date], optional: 0, amount: 1/3 cup}
  nuts: med_nuts
  sumac: {pick: [sumac], accept: [lemon juice], optional: 1, amount: {sumac: 1 tsp, default: 1 tbsp}, quiet: true}
  fresh: {pick: [parsley, mint], accept: [cilantro], optional: 1, room: 2}
  yogurt: {pick: [yogurt], accept: [labneh], reject: [flavored yogurt], optional: 1, amount: 1 cup, quiet: true}
steps:
  - {do: boil, in: saucepan, add: lentils, minutes: 15, finish: false, unattended: true, to: colander,
     say: "Cover {add} with plenty of water in {vessel} and simmer until nearly tender, {time}. Drain."}
  - {do: layer, add: [onion, salt], minutes: 25-30, finish: false, how: stirring more often as they color, until: deep brown and crisp at the edges,
     then: Lift half onto a plate.}
  - {do: layer_bloom, add: [garlic, spices, rice], join: false}
  - {do: layer_simmer, add: [lentils, water, fruit, salt, pepper], minutes: 15, join: true,
     say: "Add {add} and bring to a boil. Cover and cook over low heat until tender and the liquid is absorbed, {time}."}
  - {do: rest, minutes: 10, say: "Leave covered, off the heat, for {time:exact}, then fluff with a fork."}
  - {do: serve, say: "Top with the rest of {onion:ref}[, then {nuts,sumac,fresh}].[ Serve with {yogurt}.]", join: true}
vessels: {main_pan: [a wide heavy pot, the pot]}
