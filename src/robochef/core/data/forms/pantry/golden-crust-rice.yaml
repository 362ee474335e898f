family: pilaf
aka: [tahdig]
courses: [side, main]
title: "Golden-Crusted {rice}[ with {spice,dried,nuts,herb}]"
vessels: {main_pan: [a 10-inch nonstick skillet with a lid, the skillet]}
slots:
  rice: {pick: [basmati rice], accept: [rice, jasmine rice, parboiled rice], reject: [brown rice, black rice, red rice, instant rice, sticky rice, arborio rice], star: true, amount: {by: course, main: 2 cup, default: 1 1/2 cup}}
  oil: {as: neutral_oil, quiet: true}
  butter: {pick: [butter], otherwise: [olive oil], accept: [any butter, ghee], amount: 1/4 cup, quiet: true}
  yogurt: {pick: [yogurt], accept: [egg yolk], reject: [flavored yogurt], optional: 0.7, amount: {egg yolk: 1, default: 3 tbsp}}
  spice: {pick: [saffron, turmeric], accept: [_savory_spice], reject: [_odd_spice], optional: 0.9, room: 2, amount: 0.8 dose}
  herb: {accept: [dill, parsley, cilantro, chive, scallion], optional: 0, room: 2, amount: 2 dose}
  dried: {accept: [raisin, currant, barberry, dried cherry, dried apricot, dried cranberry, date], optional: 0, amount: 1/2 cup}
  nuts: {accept: [any nut], optional: 0, amount: 1/3 cup, prep: toasted and chopped}
  water: {pick: [water], room: 0, amount: 3 tbsp}
  salt: [salt, 3/4 tsp]
steps:
  - {do: boil, add: rice, finish: false, minutes: 6, until: soft outside but still firm in the middle, then: Drain and rinse briefly.}
  - {do: fry, in: main_pan, from: pasta_pot, finish: false, minutes: 7,
     say: "Warm {oil} in {vessel} over medium heat. Press in a third of {rice:ref}[, mixed with {yogurt}]. Toss the rest with {herb,dried,salt}, mound it on top and poke five holes in it. Cook until it crackles at the edge, {time}."}
  - {do: steam, in: main_pan, finish: false, minutes: 30-35, say: "Warm {butter,spice,water} together and pour over. Cover tightly, turn the heat to low and cook until fluffy, with a deep golden crust, {time}."}
  - {do: serve, say: "Invert onto a platter, crust up.[ Scatter with {nuts}.] Serve at once, breaking the crust into shards."}
