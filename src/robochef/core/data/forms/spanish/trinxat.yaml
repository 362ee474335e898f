family: mash
aka: [catalan potato cake]
courses: [side, breakfast]
cuisines: [spanish]
title: "{garlic:if}Trinxat (Catalan {potato:1} and {greens:1} Cake)[ with {eggs:if}Fried Eggs]"
slots:
  potato: {pick: [yukon gold potato], accept: [potato, sweet potato, parsnip, celery root, rutabaga], room: 2, star: true, amount: 680 g, prep: peeled and cut into chunks}
  greens: {pick: [savoy cabbage], accept: [cabbage, any hardy_leaf, brussels sprout, leek, broccoli], reject: [red cabbage, taro leaf, nettle], room: 2, star: true, amount: 280 g, cut: {broccoli: chopped, default: shredded}}
  oil: {as: med_oil, accept: [olive oil, lard, duck fat], amount: 2 tbsp}
  bacon: {as: med_bacon, pick: [pancetta, chorizo], accept: [_cured_pork, ham, black pudding], exact: true, optional: 1}
  onion: {as: med_onion, optional: 0, amount: 110 g}
  garlic: {as: med_garlic, amount: {garlic: 4, default: 1 dose}}
  spice: {pick: [smoked paprika], accept: [paprika, thyme, rosemary, nutmeg, red pepper flake], optional: {by: bacon, chorizo: 0, default: 1}, room: 2, each: true, amount: 0.6 dose, quiet: true}
  cheese: {accept: [any hard_cheese, cheddar], optional: 0, amount: 45 g}
  eggs: {pick: [egg], exact: true, optional: {by: course, breakfast: 1}, amount: 4}
  egg_oil: {as: med_oil, when: eggs, room: 0, amount: 1 tbsp}
  fresh: {as: med_fresh, amount: 2 tbsp}
  salt: {as: salt, amount: {by: bacon, none: 3/4 tsp, default: 1/4 tsp}}
steps:
  - {do: boil, later: [potato, greens], pace: 1.1, until: very tender, then: "Drain very well and mash roughly with {salt,pepper,cheese}."}
  - {do: layer, add: bacon, until: crisp, to: plate, meanwhile: true}
  - {do: layer_sweat, add: onion, minutes: 5, join: {by: bacon, none: false, default: true}}
  - {do: layer_bloom, add: [garlic, spice], join: {by: bacon, none: {by: onion, none: false, default: true}, default: true}}
  - {do: layer, from: pasta_pot, finish: false, minutes: 8-10, say: "Stir in the mash, press it into a cake and fry undisturbed until well browned underneath, {time}. Turn it out onto a platter, crust up."}
  - {do: fry, in: main_pan, fat: egg_oil, add: eggs, finish: false, minutes: 3, say: "{start}Crack in {add} and fry until the whites are set, {time}."}
  - {do: serve, say: "[Top with {eggs,bacon,fresh} and cut|Cut] into wedges."}
vessels: {main_pan: [a 10-inch nonstick skillet, the skillet]}
