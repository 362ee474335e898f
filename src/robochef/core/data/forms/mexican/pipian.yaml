family: sauce
aka: [pipian verde, mole verde, pumpkin seed sauce]
courses: [sauce]
cuisines: [mexican]
title: "{chile:if}[{veg,leaves:1} and ]{seeds:1} Pipián"
serves: 6
sides: [side-cutlet]
slots:
  seeds: {pick: [pumpkin seed], accept: [sunflower seed, sesame seed, peanut, almond, pecan, walnut, cashew, pistachio], exact: true, room: 2, star: true, amount: 2/3 cup, prep: ""}
  veg: {pick: [tomatillo], accept: [poblano, anaheim pepper, bell pepper, any tomato, zucchini, green tomato, roasted red pepper, butternut squash, pumpkin, carrot, pea], room: 2, star: true, amount: 280 g, cut: {pea: "", default: chopped small}, size: 0.7}
  leaves: {accept: [spinach, chard, kale, romaine, watercress, sorrel], optional: 0, star: true, amount: 85 g}
  oil: {as: neutral_oil, accept: [_cooking_fat]}
  onion: {as: mex_onion, amount: 75 g}
  garlic: med_garlic
  chile: {as: mex_chile, pick: {by: veg, any tomato, red bell pepper, roasted red pepper, any winter_squash, carrot: [chipotle in adobo], default: [serrano, jalapeno]}, accept: [any fresh_chile, chipotle in adobo]}
  dried: seed_dried_savory
  spice: {pick: [cumin, dried oregano], accept: [cinnamon, allspice, ground coriander, chili powder], optional: 1, count: 2, room: 3, each: true, amount: 1/2 tsp, quiet: true}
  stock: {as: stock, amount: 1 1/2 cup}
  fresh: {as: mex_cilantro, accept: [parsley, epazote, mint], optional: {by: chile, chipotle in adobo: 0, default: 1}, amount: 1/2 cup}
  cream: {accept: [crema, sour cream, avocado], optional: 0, amount: {avocado: 1, default: 1/4 cup}}
  lime: {as: fresh_lime, amount: 1 tbsp, quiet: true}
steps:
  - {do: toast, in: small_skillet, add: seeds, to: blender, say: "Toast {add} in {vessel}, dry, over medium heat until golden, {time}. Tip into {vessel:to}."}
  - {do: layer_sweat, add: [onion, veg], until: starting to brown}
  - {do: layer_bloom, add: [garlic, chile, dried, spice]}
  - {do: layer_simmer, add: [stock, salt], later: leaves, minutes: 10, how: covered, until: everything is soft}
  - {do: blend, from: main_pan, work: 8, say: "Cool for 5 minutes, add to {vessel}[ with {fresh,cream,lime}] and blend until very smooth, with the lid ajar under a towel."}
  - {do: serve, work: 3, say: "Warm the sauce gently in the saucepan without boiling, thinning with water until it coats a spoon. Serve [{side_cutlet:if}in a jug|over anything poached or grilled]."}
vessels: {main_pan: [a saucepan, the saucepan]}
