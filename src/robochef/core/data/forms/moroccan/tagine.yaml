family: tagine
aka: [tajine, moroccan stew, lamb tagine]
courses: [main]
cuisines: [moroccan]
title: "{blend,spices:if}[{protein} Tagine with {fruit,veg,nuts:plural}|{protein} Tagine]"
sides: [side-bread, side-salad]
slots:
  protein:
    pick: [lamb shoulder, bone-in chicken thigh, beef chuck, chicken thigh]
    otherwise: [chickpea]
    accept: [_slow_meat, chicken breast, merguez, chickpea]
    reject: [octopus, conch, frog leg, chicken wing, pork belly]
    exact: true
    star: true
    amount: {short rib, oxtail, beef shank, lamb shank, veal shank: 1400 g, any poultry_bone_in: 1000 g, chickpea: 2 can, merguez: 500 g, default: 750 g}
    cut: {any poultry_cut: cut into large chunks}
    size: {chicken breast: 1.2, any poultry_cut: 1.6}
  oil: {as: med_oil, accept: [any oil, any butter, ghee]}
  onion: {as: med_onion, amount: {onion: 2, default: 280 g}, cut: thinly sliced}
  garlic: med_garlic
  ginger: {accept: [ginger], optional: 0, amount: 1 tbsp, quiet: true}
  blend: {pick: [ras el hanout], optional: 1, amount: 1 tbsp, quiet: true}
  spices: {as: souk_spices, pick: [cinnamon, ground ginger, turmeric], count: 3}
  chile: {as: med_chile, accept: [any chile_powder, any fresh_chile, harissa], amount: 0.7 dose}
  tomato: {as: med_tomato, accept: [any canned_tomato, any tomato, tomato paste], optional: 0.3, amount: {tomato paste: 2 tbsp, default: 411 g}}
  stock: {as: med_stock, accept: [any stock, orange juice], pick: {by: protein, chickpea: [vegetable stock], default: [chicken stock]}, amount: {by: protein, any tough_cut: 2 1/2 cup, default: 1 1/2 cup}}
  veg: {pick: [carrot, sweet potato, butternut squash], accept: [_cooked_vegetable, _greens, quince], reject: [_not_european_vegetable],
        optional: {by: protein, chickpea: 1, default: 0.5}, room: 3, star: true,
        amount: {any small_veg, any cooking_leaf, any hardy_leaf: 150 g, any mushroom: 280 g,
                 default: 450 g}, cut: {any potato, any root, any winter_squash: cut into large chunks}, size: {any potato, any root, any winter_squash: 1.5}}
  beans: {accept: [chickpea, white bean], optional: 0, amount: 1 can}
  fruit: {pick: [dried apricot, prune, date], accept: [raisin, dried fig, currant, apricot, pear, fig], optional: 1, room: 2,
          amount: {any dried_fruit: 120 g, default: 280 g}, cut: {raisin, currant: "", pear: quartered, default: halved}}
  honey: {pick: [honey], accept: [date syrup, brown sugar], optional: 0.8, amount: 1 tbsp, quiet: true}
  brine: {accept: [olive, preserved lemon], optional: 0, room: 2, each: true, amount: 1 dose}
  lemon: {as: med_lemon, optional: 1, amount: 1 tbsp}
  zest: {as: seed_zest, accept: [lemon zest, orange zest]}
  nuts: {as: med_nuts, pick: [sliced almond], accept: [almond, slivered almond, pistachio, walnut, pine nut, sesame seed, pomegranate], optional: 1,
         amount: {sesame seed: 1 tbsp, default: 1/4 cup},
         prep: {pomegranate: "", sliced almond, slivered almond: toasted, almond, walnut, pistachio: toasted and chopped, default: toasted}}
  fresh: {pick: [cilantro], accept: [parsley, mint], optional: 1, room: 2}
  yogurt: {accept: [yogurt], reject: [flavored yogurt], optional: 0, amount: 1/2 cup}
  bread: {pick: [flatbread], when: veg = potato, room: 0, optional: 1, amount: 4, prep: warmed}
  grain: {pick: [couscous], optional: {by: veg, potato: 0, default: {by: side_bread, none: 1}}, quiet: true}
  salt: {as: salt, amount: {by: protein, merguez: 1/4 tsp, any canned_bean: 1/2 tsp, default: 1 tsp}}
steps:
  - {do: layer_brown, add: protein, when: not protein = chickpea, before: "Pat {add:ref} dry and season with {salt,pepper}."}
  - {do: layer_sweat, add: onion, minutes: 8-10, until: soft and golden}
  - {do: layer_bloom, add: [garlic, ginger, blend, spices, chile]}
  - {do: layer_simmer, add: {by: protein, chickpea: [protein, stock, tomato, salt, pepper], chicken breast: [stock, tomato], default: [protein, stock, tomato]}, later: veg,
     minutes: {by: protein, chicken breast: 12, default: 20},
     how: covered,
     until: {by: protein, chickpea, chicken breast: "[{veg:ref} {veg:is} tender|well flavored]", default: "{done}"}}
  - {do: reduce, add: {by: protein, chicken breast: [protein, fruit, beans, honey, brine, zest], default: [fruit, beans, honey, brine, zest]}, minutes: 10, finish: false, how: uncovered,
     until: "[{fruit:ref} {fruit:is} plump and ]the sauce is thick[ and {protein:ref:=chicken breast} is cooked through (165°F)]", then: "[Stir in {lemon}.]"}
  - {part: rice}
  - {do: serve, in: main_pan, add: [nuts, fresh], with: [grain, bread, yogurt], say: "[Scatter {add} over the tagine and serve|Serve the tagine][ with {with}]."}
vessels: {main_pan: [a Dutch oven or heavy pot, the pot]}
