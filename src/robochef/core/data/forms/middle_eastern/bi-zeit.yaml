family: vegetables
aka: [loubieh, loubieh bi zeit, zeytinyagli, lebanese green beans, hindbeh]
courses: [side, appetizer]
cuisines: [middle_eastern]
title: "{spices:if}Lebanese Braised {veg,hard,beans,leaves:plural}"
salt: 0.48
slots:
  beans: {accept: [any canned_bean, any lentil], reject: [adzuki bean], optional: 0, room: 2, star: true, amount: {any lentil: 3/4 cup, default: 1 can}}
  hard: {accept: [_hard_vegetable], reject: [_not_european_vegetable], optional: 0, room: 2, star: true, amount: 500 g, cut: cut into 3/4-inch pieces}
  leaves: {accept: [_greens], reject: [_odd_vegetable, bok choy, water spinach], optional: 0, room: 2, star: true, amount: 400 g}
  veg: {pick: [green bean, okra, zucchini, eggplant], accept: [_quick_vegetable, leek, artichoke heart], reject: [_not_european_vegetable], room: 2, star: true,
      optional: {by: beans, none: {by: hard, none: {by: leaves, none: 1}}}, amount: {by: hard, none: {by: beans, none: 560 g, default: 340 g}, default: 280 g},
      cut: {okra: left whole, green bean: halved}, size: {okra, green bean: 2.5}}
  meat: {accept: [ground lamb, ground beef, ground turkey, ground chicken, merguez, pastrami], optional: 0, star: true, amount: {pastrami: 85 g, default: 225 g}, cut: {merguez: casings removed, pastrami: chopped},
      size: {merguez: 0.55}}
  oil: {as: med_oil, amount: 1/4 cup}
  onion: {as: med_onion, cut: thinly sliced}
  garlic: {as: med_garlic, amount: {garlic: 5, default: 1 dose}, cut: thinly sliced}
  spices: {as: souk_spices, pick: [baharat, allspice], accept: [_souk_spice, _cooking_herb], reject: [lavender], amount: {baharat, cumin, paprika, ground coriander: 1 tsp, allspice: 1/4 tsp, default: 0.6 dose}}
  chile: {as: med_chile, pick: [aleppo pepper], accept: [any chile_powder, any fresh_chile, harissa], optional: 0.5, amount: 0.6 dose}
  paste: {as: med_paste, amount: 1 tbsp}
  tomato: {as: med_tomato, pick: [tomato], optional: {by: leaves, none: 1}, amount: {any tomato: 340 g, default: 411 g}}
  water: {pick: [water], accept: [vegetable stock, chicken stock], amount: {by: beans, any lentil: 2 1/2 cup, default: {by: hard, none: 1/3 cup, default: 3/4 cup}}}
  creamed: {accept: [creamed corn, pumpkin puree], optional: 0, amount: 1 cup}
  sour: {as: med_lemon, accept: [lime juice, pomegranate molasses, red wine vinegar, sumac], amount: {sumac: 2 tsp, default: 1 tbsp}, quiet: true}
  fresh: {pick: [parsley, mint], accept: [cilantro, dill, basil, scallion], optional: 1, room: 2}
  top: {accept: [pine nut, sliced almond, walnut, pistachio, roasted gram, feta, olive, pomegranate, sesame seed], optional: 0, room: 2, each: true, amount: 0.7 dose}
  yogurt: {accept: [yogurt, labneh, tahini sauce], reject: [flavored yogurt], optional: 0, amount: 1/2 cup}
  pita: {as: warm_pita, optional: {by: course, appetizer: 1}}
steps:
  - {do: layer_meat, add: meat, to: null, before: null}
  - {do: layer_sweat, add: onion, minutes: 8-10, until: soft and golden}
  - {do: layer_bloom, add: [garlic, spices, chile, paste]}
  - {do: layer_simmer, add: [tomato, water, salt], later: [beans, hard, veg, leaves], minutes: 10, how: covered, until: tender}
  - {do: reduce, finish: false, minutes: 3-5, say: "Uncover[, stir in {creamed}] and cook until the juices are thick and glossy, {time}.[ Stir in {sour}.]"}
  - {do: serve, add: [fresh, top], how: warm or at room temperature, with: [yogurt, pita]}
