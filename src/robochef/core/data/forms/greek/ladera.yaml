family: vegetables
aka: [fasolakia, loubieh, briam, bamies, braised vegetables]
means: {fasolakia: [green bean, greek], loubieh: [green bean, middle_eastern], bamies: [okra]}
courses: [side, main]
cuisines: [greek, middle_eastern]
title: "[{cuisine} ]{veg:plural} Braised with {tomato:plural}"
salt: 0.6
slots:
  veg:
    pick: [green bean, okra, zucchini]
    accept: [pea, fava bean, eggplant, cauliflower, leek, fennel, bell pepper, yellow squash, artichoke heart, chard, kale, cabbage, long bean]
    reject: [red cabbage]
    room: 2
    star: true
    amount: {any small_veg, any hardy_leaf, any jarred_veg: 450 g, default: 680 g}
    cut: {okra, green bean: ""}
    size: {green bean: 3, okra: 2, default: 1.5}
  bulk: {pick: {by: cuisine, greek: [yukon gold potato], default: [chickpea]}, accept: [potato, carrot, white bean], optional: {by: course, main: 1, default: 0}, amount: {any canned_bean: 1 can, default: 450 g}, size: 1.4}
  oil: {as: med_oil, amount: 1/3 cup}
  onion: {as: med_onion, cut: thinly sliced}
  garlic: med_garlic
  paste: {as: med_paste, pick: [tomato paste], optional: 1, amount: 1 tbsp}
  spice: {pick: {by: cuisine, greek: [dried oregano], default: [allspice, ground coriander]}, accept: [oregano, thyme, cinnamon, cumin, baharat, red pepper flake, aleppo pepper], optional: 1, count: 2, each: true, quiet: true}
  tomato: {as: med_tomato, star: true}
  water: {pick: [water], accept: [vegetable stock, chicken stock], amount: {by: veg, zucchini, yellow squash, bell pepper: {by: bulk, none: 1/4 cup, default: 3/4 cup}, default: 3/4 cup}}
  lemon: {as: med_lemon, accept: [red wine vinegar, pomegranate molasses], amount: 1 tbsp, quiet: true}
  fresh: {as: med_fresh, pick: {by: cuisine, greek: [dill, parsley], default: [cilantro, parsley]}}
  cheese: {pick: {by: cuisine, greek: [feta], default: [yogurt]}, accept: [kalamata olive], reject: [flavored yogurt], optional: {by: cuisine, greek: 1, default: {by: course, main: 1, default: 0}}, amount: {yogurt: 3/4 cup, default: 100 g}}
  bread: {as: crusty_bread, pick: {by: cuisine, greek: [country bread], default: [pita]}, amount: {pita: 4, default: 180 g}, optional: {by: course, main: 1, default: 0}}
steps:
  - {do: layer_sweat, add: onion, minutes: 8, until: soft and golden}
  - {do: layer_bloom, add: [garlic, paste, spice]}
  - {do: layer_simmer, add: [tomato, water, salt, pepper], later: [bulk, veg], minutes: 20, how: covered, until: meltingly tender}
  - {do: reduce, minutes: 5-8, finish: false, say: "Uncover and simmer until the sauce is thick and glossy, {time}.[ Stir in {lemon,fresh}.]"}
  - {do: serve, work: 10, say: "Let it stand for 10 minutes, and serve warm rather than hot[ with {cheese,bread}]."}
vessels: {main_pan: [a wide pot with a lid, the pot]}
