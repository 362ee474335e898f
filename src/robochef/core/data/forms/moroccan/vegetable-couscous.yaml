family: tagine
aka: [vegetable tagine, seven vegetable couscous, moroccan couscous, tagine]
courses: [main]
cuisines: [moroccan]
title: "Moroccan Couscous with {veg,hard:plural}"
slots:
  hard: {pick: [carrot, butternut squash, sweet potato, turnip], accept: [_hard_vegetable], reject: [_not_european_vegetable], count: 2, room: 3, optional: 1,
         star: true, each: true, amount: 280 g, cut: cut into large chunks, size: 1.5}
  veg: {pick: [zucchini, cabbage, cauliflower], accept: [_quick_vegetable, _greens, artichoke heart], reject: [_not_european_vegetable], room: 3, star: true,
        amount: {any small_veg, any cooking_leaf, any hardy_leaf: 170 g, bell pepper: 280 g, default: 400 g}, cut: {zucchini,
                 eggplant: cut into large chunks, any cabbage: cut into wedges}, size: 1.4}
  beans: {pick: [chickpea], accept: [any canned_bean, lentil], reject: [adzuki bean], optional: 1, room: 2, star: true, amount: {any lentil: 2/3 cup, default: 1 can}}
  oil: {as: med_oil, accept: [any oil, any butter]}
  onion: {as: med_onion, cut: sliced}
  garlic: med_garlic
  ginger: {accept: [ginger], optional: 0, amount: 1 tbsp, quiet: true}
  blend: {pick: [ras el hanout], optional: 1, amount: 1 tbsp, quiet: true}
  spices: {as: souk_spices, pick: [ground ginger, turmeric, cinnamon]}
  tomato: {as: med_tomato, pick: [tomato], accept: [any canned_tomato, any tomato, tomato paste], optional: 1,
           amount: {tomato paste: 2 tbsp, any tomato: 250 g, default: 411 g}}
  stock: {pick: [vegetable stock], otherwise: [water], accept: [chicken stock], amount: {by: beans, any lentil: 4 cup, default: 2 1/2 cup}}
  fruit: {pick: [golden raisin, dried apricot], accept: [raisin, date, prune, currant, olive, preserved lemon], optional: 0.8, room: 2, each: true, amount: 1 dose}
  harissa: {pick: [harissa], accept: [cayenne, red pepper flake], optional: 1, amount: 0.6 dose}
  lemon: {as: med_lemon, amount: 1 tbsp}
  nuts: {as: med_nuts, pick: [sliced almond], optional: 0.7}
  fresh: {pick: [cilantro], accept: [parsley, mint], optional: 1, room: 2}
  yogurt: {accept: [yogurt, feta], reject: [flavored yogurt], optional: 0, amount: 1/2 cup}
  grain: {pick: [couscous], accept: [], optional: null, star: true, quiet: true}
steps:
  - {do: layer_sweat, add: onion}
  - {do: layer_bloom, add: [garlic, ginger, blend, spices]}
  - {do: layer_simmer, add: [tomato, stock, beans, fruit, salt, pepper], later: [hard, veg], minutes: 20, how: covered,
     until: "the vegetables[ and {beans:=any lentil:bare}] are tender", then: "[Stir in {harissa,lemon}.]"}
  - {part: rice}
  - {do: serve, in: main_pan, say: "Mound {grain} on a platter, pile the vegetables on top and ladle their cooking liquid over.[ Scatter with {nuts,fresh}.][ Serve with {yogurt}.]"}
vessels: {main_pan: [a large pot, the pot]}
