family: noodle_soup
aka: [pho bo, pho ga, vietnamese noodle soup, noodle soup, noodles]
courses: [main, soup]
cuisines: [vietnamese]
title: "[{protein:=beef:if}Beef|{protein}|{veg:1}] Pho"
vessels: {pasta_pot: [another pot, the pot]}
salt: 0.7
slots:
  protein: {as: soup_protein, pick: [sirloin steak, chicken thigh], otherwise: [tofu],
      accept: [any steak, any poultry_cut, pork tenderloin, shrimp, any white_fish, salmon, tofu, cooked chicken, cooked turkey, roast beef]}
  noodles: {pick: [rice noodle], accept: [rice vermicelli], star: true, quiet: true, amount: 340 g}
  onion: {pick: [onion], accept: [shallot], optional: 1, amount: 150 g, cut: halved, quiet: true}
  ginger: {pick: [ginger], accept: [lemongrass], optional: 1, amount: 55 g, prep: halved lengthwise}
  anise: {pick: [star anise], amount: 3, quiet: true}
  whole: {pick: [cinnamon stick, clove, coriander seed], accept: [fennel seed, black cardamom, cardamom pod, peppercorn], optional: 1, count: 2-3, quiet: true}
  stock: {pick: {by: protein, beef: [beef stock], tofu, none: [vegetable stock], default: [chicken stock]}, accept: [any stock], amount: 5 cup}
  water: [water, 3 cup]
  sweet: {as: cooks_sugar, pick: [rock sugar, sugar]}
  fish: {as: fish_sauce, accept: [soy sauce], amount: 3 tbsp}
  veg: {as: soup_veg, pick: [shiitake, bok choy], accept: [_quick_vegetable, _asian_leaf, carrot, daikon], reject: [_not_asian_vegetable, bean sprout, red cabbage, coleslaw mix, eggplant],
      optional: {by: protein, tofu, none: 1}, count: 2, each: true, amount: 200 g}
  sprouts: {pick: [bean sprout], optional: 1, amount: 2 cup}
  scallions: scallions
  herbs: {as: asian_herbs, pick: [thai basil, cilantro], accept: [mint, basil, culantro]}
  chile: {pick: [red chile, jalapeno], accept: [any fresh_chile], optional: 1, amount: 1, prep: thinly sliced}
  lime: {pick: [lime], optional: 1, amount: 1, prep: cut into wedges}
  sauces: {pick: [hoisin sauce, sriracha], optional: 0.5, count: 2, each: true, amount: 2 tbsp}
steps:
  - {do: brown, in: pot, add: [onion, ginger], minutes: 5,
     say: "Set {vessel} over medium-high heat. Char {add} in it, dry and cut side down, until blackened in patches, {time}."}
  - {do: toast, in: pot, add: [anise, whole], minutes: 1, until: fragrant, how: null, join: true}
  - {do: simmer, add: [stock, water, sweet], finish: false, minutes: 30,
     say: "Add {add}, cover and simmer for {time:exact}. Scoop out and discard the solids, then add {fish}."}
  - {do: boil, in: pasta_pot, add: noodles, meanwhile: true,
     say: "Meanwhile, boil {add} in {vessel} of water until just tender, {time}. Drain, rinse and divide among deep bowls."}
  - {do: reduce, in: pot, later: {by: protein, any steak: [veg], default: [protein, veg]}, always: false, minutes: 2, until: "{done}",
     say: "Add {add} to the broth and simmer[ until {until}, {time}| for {time}]."}
  - {do: fry, in: pot, add: protein, when: protein = any steak, pace: 0.25, minutes: 1,
     say: "Bring the broth to a rolling boil, drop in {add} and cook just until no longer red, {time}."}
  - {do: serve, say: "Taste the broth for salt, ladle it all over {noodles:ref}[ and top with {scallions,herbs}].[ Pass {sprouts,chile,lime,sauces} at the table.]"}
