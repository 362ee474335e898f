family: dal
aka: [sambhar, south indian lentil stew, kuzhambu]
courses: [main, soup, side]
cuisines: [indian]
title: "{veg} Sambar"
salt: 0.38
slots:
  lentils: {pick: [toor dal], accept: [red lentil, moong dal, chana dal, split pea], room: 2, star: true, amount: 3/4 cup, quiet: true}
  veg: {pick: [carrot, eggplant, okra, green bean, pumpkin], accept: [_cooked_vegetable, _greens, moringa pod, radish], reject: [artichoke, corn on the cob, spaghetti squash, cassava, nettle, tomatillo, nopal,
      coleslaw mix, broccoli slaw, red cabbage, arugula, samphire, cauliflower rice], count: 2, room: 4, star: true, amount: {any cooking_leaf, any hardy_leaf, any small_veg: 225 g, default: 450 g},
      cut: {green bean, okra: cut into 1-inch lengths, radish: halved}}
  water: [water, 6 cup]
  turmeric: turmeric
  onion: {as: wok_onion, pick: [shallot], accept: [onion, pearl onion], reject: [], optional: 1, cut: {pearl onion: halved, default: cut into small wedges}}
  tomato: {pick: [tomato], accept: [any tomato, canned tomato], optional: 1, amount: 200 g, quiet: true}
  powder: {pick: [sambar powder], accept: [curry powder], star: true, quiet: true, amount: 2 tbsp}
  sour: {pick: [tamarind paste], accept: [tamarind water, lemon juice], otherwise: [lemon juice], amount: {tamarind water: 1/2 cup, default: 1 1/2 tbsp}, quiet: true}
  sweet: {as: cooks_sugar, pick: [jaggery], amount: 1 tsp}
  oil: {as: indian_oil, pick: [ghee], otherwise: [vegetable oil], amount: 2 tbsp}
  tempering: {accept: [urad dal], optional: 0, amount: 1 tbsp, prep: "", size: 0.008, quiet: true}
  seeds: {as: indian_seeds, pick: [mustard seed, curry leaf, dried red chile, asafoetida], accept: [cumin seed, fenugreek seed, coriander seed, garlic, green chile], count: 4, room: 5}
  herb: {as: cilantro, accept: [fresh coconut, desiccated coconut]}
  grain: {optional: {by: course, main: 1}}
steps:
  - {do: simmer, in: pot, add: [lentils, turmeric, water], minutes: 20, pace: 0.9,
     say: "Bring {add} to a boil in {vessel} and skim. Simmer, partly covered, until very soft, {time}, then whisk to a rough purée."}
  - part: rice
  - {do: simmer, in: pot, add: [onion, tomato, powder, salt], later: veg, minutes: 12, until: "{veg:ref} {veg:is} tender",
     say: "Add {add} to the pot and simmer, stirring now and then,[ until {until}, {time}| for {time}].", then: "Stir in {sour,sweet} and simmer for 3 minutes, thinning with hot water until it is soupy.", work: 3}
  - {do: bloom, in: small_skillet, heat: simmer, fat: oil, add: [tempering, seeds], verb: fry, until: crackling and fragrant, then: Pour into the pot.}
  - {do: serve, in: pot, from: small_skillet, add: herb, with: grain, join: true}
