family: soup
aka: [cock-a-leekie, cawl, barley soup]
means: {cock-a-leekie: [chicken thigh, leek], scotch broth: [lamb shoulder]}
courses: [soup, main]
cuisines: [british]
serves: 6
salt: 0.6
title: {by: meat, none: "{veg:1} and {grain} Soup", default: "{meat}[, {onion:=leek}] and {grain} Soup"}
slots:
  meat: {pick: [lamb shoulder, chicken thigh], accept: [beef chuck, mutton, pork shoulder], exact: true, optional: 1, star: true, amount: 600 g, cut: cut into bite-size pieces}
  oil: {as: butter, accept: [any butter, any oil]}
  bacon: {as: med_bacon, accept: [bacon, ham]}
  onion: {as: med_onion, pick: [leek], amount: 280 g, star: true}
  celery: {pick: [celery], optional: 1, amount: 2, cut: diced, quiet: true}
  herb: {as: med_herb, pick: [thyme], quiet: true}
  stock: {pick: {by: meat, none: [vegetable stock], beef: [beef stock], default: [chicken stock]}, otherwise: [water], accept: [lamb stock], amount: {by: meat, any tough_cut: 9 cup, default: 8 cup}}
  bay: bay_leaf
  grain: {pick: [barley], otherwise: [rice], accept: [farro, split pea], star: true, amount: 2/3 cup}
  veg: {pick: [carrot, rutabaga], accept: [parsnip, turnip, celery root, potato, butternut squash, any mushroom], reject: [enoki], count: 2, room: 3, star: true, amount: 500 g, cut: diced}
  greens: {pick: [savoy cabbage, kale], accept: [cabbage, spinach, pea], reject: [red cabbage], optional: 1, amount: 140 g}
  last: {pick: [worcestershire sauce], accept: [cider vinegar, lemon juice], optional: 1, amount: 1 tbsp, quiet: true}
  fresh: med_fresh
  bread: {as: crusty_bread, optional: {by: course, main: 1, default: 0}}
  salt: {as: salt, amount: 1/2 tsp}
steps:
  - {do: layer_brown, add: meat, before: "Season {add:ref} with {salt}."}
  - {do: layer_sweat, add: [bacon, onion, celery, herb]}
  - {do: layer_simmer, add: [meat, stock, bay, salt, pepper], later: [grain, veg, greens], minutes: 30, how: partly covered}
  - {do: serve, say: "[Discard {bay:ref}. ]Skim off any fat[, stir in {last,fresh}] and thin with a little water if need be. Serve hot[ with {bread}]."}
vessels: {main_pan: [a large pot, the pot]}
