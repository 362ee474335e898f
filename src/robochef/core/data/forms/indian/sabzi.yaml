family: curry
aka: [sabji, subzi, aloo gobi, bhindi masala, dry curry, bombay potatoes]
courses: [side, main]
cuisines: [indian]
title: "{spices,seeds,garam,turmeric,red:if}{veg}[ and {protein}] Sabzi"
salt: 0.7
slots:
  veg:
    pick: [potato, cauliflower, okra, green bean, eggplant, cabbage]
    accept: [_cooked_vegetable, _greens]
    reject: [artichoke, corn on the cob, moringa pod, fiddlehead, spaghetti squash, cassava, breadfruit, taro, true yam, taro leaf, nettle, beet, lima bean,
        tomatillo, nopal, sorrel, arugula, samphire]
    count: 1-2
    room: 3
    star: true
    amount: {any cooking_leaf, any hardy_leaf, any small_veg: 450 g, default: {by: course, main: 800 g, default: 600 g}}
    cut: {green bean: cut into short lengths, cauliflower, broccoli: cut into small florets, carrot: cut into 3/4-inch chunks}
    size: {carrot: 2, green bean, cauliflower: 1.4}
  protein: {pick: [chickpea, paneer], accept: [any canned_bean, tofu], reject: [_imitation], optional: {by: course, main: 0.7}, star: true,
      amount: {any canned_bean: 1 can, default: 225 g}}
  oil: indian_oil
  seeds: {as: indian_seeds, count: 2}
  onion: {as: wok_onion, optional: 1}
  garlic: {as: garlic, optional: 0.6}
  ginger: indian_ginger
  chile: green_chile
  turmeric: turmeric
  spices: indian_spices
  red: indian_chile_powder
  tomato: {pick: [tomato], accept: [any tomato], optional: {by: veg, eggplant: 1, default: 0.5}, amount: 150 g, size: 0.4}
  water: {pick: [water], room: 0, when: "not veg = okra, any mushroom", amount: {by: veg, any potato, any root, any firm_veg, any winter_squash: 1/3 cup, default: 2 tbsp}}
  garam: {as: garam_masala, amount: 1/2 tsp}
  sour: {pick: [amchur, lemon juice], accept: [lime juice, chaat masala], optional: 1, amount: {any citrus_juice: 1 tbsp, default: 1 tsp}}
  nuts: {accept: [peanut, cashew, sesame seed, desiccated coconut, fresh coconut, dried fenugreek leaf], optional: 0}
  herb: cilantro
  bread: {as: roti, pick: [roti], optional: {by: course, main: 1}}
  yogurt: {pick: [yogurt], reject: [flavored yogurt], optional: {by: course, main: 1}, amount: 1 cup}
  tempering: {accept: [urad dal, chana dal, roasted gram], optional: 0, room: 3, each: true, amount: {roasted gram: 3 tbsp, default: 1 tbsp}, prep: "", size: 0.008, quiet: true}
steps:
  - {do: sweat, in: deep_skillet, fat: oil, add: [tempering, seeds, onion], always: true, minutes: {by: onion, none: 0.5, default: 5}, heat: {by: tempering, none: saute, default: simmer},
     say: "{start}[{tempering:if}Add {tempering,seeds} and fry until golden and nutty, about 1 minute. |Add {seeds} and let {seeds:it} sizzle for a few seconds. ][Add {onion} and cook until softened, {time}.]"}
  - {do: bloom, add: [garlic, ginger, chile, turmeric, spices, red], minutes: 0.5, join: true}
  - {do: fry, later: [veg, protein, tomato], minutes: 2, until: "{veg:ref} {veg:is} tender",
     say: "Add {add} with {salt} and toss to coat. [{veg:=okra:if}Cook uncovered|{veg:=any mushroom:if}Fry over high heat until the liquid has gone, about 6 minutes. Add a splash of water, cover and cook over medium heat|Add {water}, cover and cook], stirring every few minutes,[ until {until}, {time}| for {time}].",
     next: "Add {add} and cook[ until {until}, {time:exact} more| for {time}]."}
  - {do: fry, finish: false, minutes: 3-4, say: "Raise the heat and fry, uncovered, until dry and browned in spots, {time}.[ Toss with {garam,sour,nuts}.] Taste for salt."}
  - {do: serve, add: herb, with: [bread, yogurt]}
