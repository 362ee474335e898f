family: eggs
aka: [indian omelet, masala omelette]
courses: [breakfast]
cuisines: [indian]
title: "{spices:if}Masala Omelet[ with {meat,ready,hard,veg,leaves,beans,cheese:plural}]"
salt: 0.75
slots:
  eggs: {pick: [egg], exact: true, star: true, amount: 8}
  meat: {accept: [any mince, any sausage, any cured, any smoked_sausage, shrimp, chicken breast, chicken thigh], reject: [_not_bite_size, _imitation], optional: 0, star: true,
      amount: {any cured, any smoked_sausage: 115 g, default: 200 g}, cut: {any mince: "", any sausage: casings removed, default: chopped}, size: 0.65}
  ready: {accept: [any cooked_meat, any cooked_shellfish, ham, canadian bacon, corned beef, pastrami, cooked bacon, salami, prosciutto, tuna, smoked salmon], reject: [snail], optional: 0, star: true,
      amount: {tuna: 1 can, prosciutto, salami: 60 g, default: 115 g}, cut: {tuna, crab: "", default: chopped}}
  hard: {accept: [any potato, any winter_squash, carrot, parsnip], reject: [_odd_vegetable, plantain, true yam, taro], optional: 0, star: true, amount: 250 g, prep: peeled and cut into 1/4-inch dice, size: 0.6}
  veg: {accept: [_quick_vegetable, leek, artichoke heart, roasted red pepper], reject: [_odd_vegetable, okra, nopal, tomatillo, red cabbage], optional: 0, room: 2, star: true,
      amount: {any small_veg, any jarred_veg, celery: 115 g, default: 170 g}, cut: {any small_veg: "", any mushroom: sliced, default: finely chopped}, size: 0.8}
  leaves: {accept: [_greens, arugula], reject: [_odd_vegetable], optional: 0, star: true, amount: 115 g, cut: chopped}
  beans: {accept: [any canned_bean], optional: 0, star: true, amount: 1 can}
  tomato: {pick: [plum tomato], accept: [any tomato, sun-dried tomato], optional: 1, amount: {sun-dried tomato: 30 g, default: 170 g}, cut: chopped}
  cheese: {accept: [_cheese, paneer, halloumi, cream cheese, ricotta], reject: [tofu], optional: 0, room: 2, amount: {any hard_cheese: 40 g, default: 85 g}, cut: {paneer, halloumi: grated}}
  oil: {as: indian_oil, amount: {by: meat, any cured, any sausage: 2 tsp, default: 1 1/2 tbsp}}
  onion: {as: med_onion, pick: [red onion], accept: [any onion, scallion], room: 1, amount: 110 g}
  garlic: {pick: [ginger], accept: [garlic], optional: 1, room: 2, each: true, amount: {garlic: 2, default: 2 tsp}}
  chile: {as: green_chile, accept: [any fresh_chile, any chile_powder], quiet: true}
  spices: {as: indian_spices, pick: [turmeric, garam masala, kashmiri chile powder], accept: [_souk_spice, curry powder, chili powder, mustard seed], count: 3, room: 4, amount: {turmeric: 1/4 tsp, default: 1/2 tsp}}
  milk: {pick: [milk], accept: [any milk, any cream], exact: true, optional: 0.5, amount: 2 tbsp, quiet: true}
  herbs: {pick: [cilantro], accept: [mint, parsley, dill, basil, chive], optional: 1, room: 2, amount: 1/3 cup}
  pan_fat: {pick: [ghee], otherwise: [vegetable oil], accept: [butter], amount: 2 tbsp, quiet: true}
  topping: {pick: [chaat masala], accept: [avocado], optional: 1, amount: {avocado: 1, default: 1/4 tsp}}
  bread: {pick: [paratha, white bread], accept: [any bread, naan, roti, any tortilla, english muffin, dinner roll], reject: [raisin bread, garlic bread], optional: 1, amount: 4, prep: {any bread, english muffin: toasted, default: warmed}, quiet: true}
  dip: {pick: [green chutney], accept: [chutney, ketchup, yogurt, salsa, hot sauce], reject: [flavored yogurt], optional: 1, amount: {hot sauce: 1 tbsp, default: 1/4 cup}, quiet: true}
steps:
  - {do: layer, add: meat, how: {any mince, any sausage: "breaking {add:it} up", default: stirring often}, until: {any cured, any smoked_sausage: browned, default: cooked through}, to: plate}
  - {do: layer, later: [hard, onion, veg, leaves], until: tender, how: "[{hard:if}covered, stirring now and then|stirring now and then]"}
  - {do: layer_bloom, add: [tomato, beans, garlic, chile, spices], minutes: {by: tomato, none: 1, default: 2-3}, until: {by: tomato, none: fragrant, default: soft and nearly dry}, then: Cool for a few minutes., to: plate}
  - {do: whisk, in: bowl, from: plate, add: [eggs, milk, salt, pepper], until: frothy, then: "Stir in the cooked mixture[ with {ready,herbs}]."}
  - {do: fry, in: main_pan, from: bowl, finish: false, minutes: 4-5, work: 5,
     say: "Wipe {vessel} and heat half of {pan_fat} in it over medium heat. Pour in half the mixture, cover and cook until golden underneath and just set on top, {time}. [Scatter with half of {cheese}, fold|Fold] in two and slide out. Repeat with the rest."}
  - {do: serve, say: "Cut each in half[, top with {topping}] and serve[ with {bread,dip}]."}
vessels: {main_pan: [a large nonstick skillet with a lid, the skillet]}
