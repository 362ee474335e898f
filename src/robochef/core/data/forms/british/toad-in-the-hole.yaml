family: casserole
aka: [yorkshire pudding]
courses: [main]
cuisines: [british]
title: "Toad in the Hole with {onion:1} Gravy"
pan: [square, 9-by-13-inch]
baking: true
sides: [side-vegetable, side-potatoes]
slots:
  protein: {pick: [pork sausage], accept: [any sausage], reject: [merguez], star: true, amount: 540 g, quiet: true}
  beside: {accept: [apple, pear, cherry tomato, mushroom], optional: 0, amount: 170 g, cut: {apple, pear: cut into thick wedges, default: ""}}
  flour: {pick: [flour], reject: [whole wheat flour, cake flour], exact: true, amount: 140 g}
  eggs: {pick: [egg], exact: true, star: true, amount: 4}
  milk: {as: milk, amount: 3/4 cup}
  mustard: {pick: [english mustard], accept: [whole-grain mustard, dijon mustard, mustard powder], optional: 1, amount: 1 tsp, quiet: true}
  herb: {as: med_herb, pick: [thyme, rosemary, sage]}
  pan_oil: {as: neutral_oil, reject: [coconut oil], amount: 3 tbsp}
  oil: {as: butter, amount: 2 tbsp}
  onion: {pick: [onion], accept: [leek, shallot], reject: [pearl onion], amount: 300 g, cut: thinly sliced}
  gravy_flour: {pick: [flour], room: 0, amount: 1 1/2 tbsp}
  stock: {as: med_stock, pick: [beef stock], amount: 2 cup}
  sauce: {pick: [worcestershire sauce], accept: [yeast extract], optional: 1, amount: {yeast extract: 1 tsp, default: 2 tsp}, quiet: true}
  salt: {as: salt, amount: 1/4 tsp}
steps:
  - {do: whisk, in: bowl, add: [flour, eggs, mustard, salt], until: smooth, then: "Whisk in {milk} a little at a time, and let the batter rest."}
  - {do: roast, in: pan, add: [protein, beside], with: pan_oil, minutes: 15, finish: false,
     say: "Turn {add} in {with} in {vessel} (metal, not glass) and roast until lightly browned and sizzling, {time}."}
  - {do: bake, from: bowl, oven: 425, minutes: 25-30, before: "Quickly pour the batter into the hot fat around {protein:ref}[ and scatter with {herb}].",
     how: without opening the door,
     until: well risen and deep golden, unattended: true}
  - {do: layer, add: onion, before: "Meanwhile, make the gravy.", minutes: 15, until: soft and deep golden}
  - {do: layer_simmer, add: [stock, sauce, pepper], minutes: 6-8, finish: false, join: true,
     say: "Stir in {gravy_flour}, then {add} a little at a time, and simmer until thick enough to coat a spoon, {time}."}
  - {do: serve, say: "Serve straight from the oven, with the gravy in a jug."}
vessels: {main_pan: [a saucepan, the saucepan]}
