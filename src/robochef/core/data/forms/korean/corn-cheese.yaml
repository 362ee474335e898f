family: dip
aka: [korean corn cheese, cheese corn]
courses: [appetizer, side, snack]
cuisines: [korean]
title: "{chile,seeds:if}Korean [{cheese:=vegan mozzarella, vegan cheddar, vegan cheese, coconut-based vegan cheese:if}Skillet {corn}|{corn} Cheese][ with {meat,ready,jarred,leaves:plural}]"
salt: 0.7
slots:
  corn: {pick: [corn], star: true, amount: 400 g}
  cheese: {pick: [mozzarella], accept: [any melting_cheese, brie], room: 2, star: true, amount: 140 g, cut: {brie: sliced, default: shredded}, quiet: true}
  extra_cheese: {accept: [any hard_cheese, feta, goat cheese, blue cheese, cotija, cream cheese], optional: 0, amount: {cream cheese: 85 g, default: 40 g}}
  meat: {accept: [any cured, any smoked_sausage, ground pork, ground beef, any sausage], reject: [_not_bite_size, black pudding], optional: 0, amount: 115 g, cut: {any mince: "", any sausage: casings removed, default: chopped}, size: 0.7}
  ready: {accept: [any cooked_shellfish, cooked chicken, ham, luncheon meat, cooked bacon, bacon bit, pepperoni, tuna], reject: [snail], optional: 0, amount: {tuna: 1 can, any deli: 70 g, default: 140 g}}
  jarred: {pick: [kimchi], accept: [artichoke heart, roasted red pepper, pimiento, canned green chile, water chestnut, pickled jalapeno], optional: 0.7, room: 2, amount: {pickled jalapeno: 30 g, default: 100 g}, cut: chopped}
  veg: {pick: [red bell pepper], accept: [bell pepper, poblano, any mushroom, zucchini, carrot, celery, broccoli, leek], optional: 0.7, room: 2, amount: 115 g, cut: finely chopped, size: 0.7}
  leaves: {accept: [spinach, kale, chard], optional: 0, amount: 115 g, cut: chopped}
  oil: {as: butter, otherwise: [vegetable oil], amount: 1 tbsp}
  onion: {as: med_onion, room: 1, amount: 70 g}
  garlic: {as: garlic, amount: {garlic: 1, default: 0.5 dose}}
  mayo: {pick: [mayonnaise], accept: [any mayonnaise, sour cream], room: 2, amount: 1/4 cup, quiet: true}
  sweet: {as: cooks_sugar, accept: [honey, condensed milk], amount: 2 tsp}
  chile: {as: seed_heat, pick: [gochugaru], accept: [gochujang, sriracha, hot sauce, any fresh_chile, cayenne], optional: 1, amount: {gochugaru: 1 tsp, gochujang: 1 tbsp, default: 0.6 dose}, quiet: true}
  herbs: {pick: [scallion], accept: [chive, cilantro, parsley], optional: 1, amount: {scallion: 2, default: 2 tbsp}}
  seeds: {as: sesame_seeds, accept: [nori], amount: {nori: 0.5 dose, default: 1 tsp}}
  dippers: {accept: [tortilla chip, cracker, rice cracker, baguette, pita chip], optional: 0, amount: 115 g, quiet: true}
steps:
  - {do: layer, add: meat, how: stirring often, until: {any cured, any smoked_sausage: browned, default: cooked through}, then: "Spoon off most of the fat."}
  - {do: layer, add: [onion, veg, corn], level: medium-high, minutes: 6-7, until: tender and browned in spots, join: true}
  - {do: layer, add: [garlic, leaves, jarred], minutes: 1, until: "[{leaves,jarred:if}any liquid has cooked away|fragrant]", join: true}
  - {do: stir, add: [mayo, extra_cheese, ready, sweet, chile, salt], say: "Heat the broiler. Off the heat, stir in {add}. Spread level and cover with {cheese}."}
  - {do: broil, minutes: 3-4, join: true}
  - {do: serve, add: [herbs, seeds], how: bubbling hot from the skillet, with: dippers}
vessels: {main_pan: [a 10-inch ovenproof skillet, the skillet]}
