family: sauce
aka: [makhani gravy, masala gravy, curry base]
courses: [sauce]
cuisines: [indian]
title: "{spices:if}{rich:if}[{veg:seed} ]Makhani Sauce"
serves: 4
salt: 0.8
slots:
  veg: {accept: [bell pepper, roasted red pepper, carrot, any winter_squash, sweet potato, cauliflower, zucchini, eggplant, any mushroom, parsnip, potato, fennel, celery, apple, mango], reject: [_odd_vegetable, enoki],
      optional: 0, room: 2, star: true, amount: 200 g, cut: finely chopped, size: 0.8}
  tomato: {as: med_tomato, accept: [any canned_tomato, any tomato], star: true}
  oil: {pick: [butter], otherwise: [vegetable oil], accept: [ghee, any butter, any oil], amount: 3 tbsp, quiet: true}
  onion: {as: med_onion, amount: 110 g}
  garlic: {as: med_garlic, amount: {garlic: 3, default: 1 dose}}
  ginger: indian_ginger
  chile: {as: indian_chile_powder, accept: [any chile_powder, any fresh_chile]}
  spices: {as: indian_spices, pick: [garam masala, ground coriander], accept: [_souk_spice, curry powder, tandoori masala, mustard powder, tomato paste], count: 2, room: 4, amount: {garam masala, ground coriander: 1 tsp, tomato paste: 2 tbsp, default: 0.6 dose}}
  nuts: {pick: [cashew], accept: [almond, sliced almond, peanut, macadamia], exact: true, optional: 1, amount: 3 tbsp}
  stock: {pick: [water], accept: [chicken stock, vegetable stock, beef stock], amount: {by: veg, none: 1/2 cup, default: 1 cup}}
  sweet: {as: cooks_sugar, amount: 1 tsp, quiet: true}
  rich: {pick: [cream], otherwise: [coconut milk], accept: [any cream, any coconut_milk, milk, evaporated milk, yogurt, sour cream, cream cheese], reject: [flavored yogurt], amount: 1/3 cup, quiet: true}
  last: {pick: [dried fenugreek leaf], accept: [cilantro, mint, lemon juice, lime juice], optional: 1, room: 2, each: true, amount: {dried fenugreek leaf: 2 tsp, any citrus_juice: 2 tsp, default: 2 tbsp}}
steps:
  - {do: layer_sweat, add: [onion, veg], minutes: 8, until: soft and lightly golden}
  - {do: layer_bloom, add: [garlic, ginger, chile, spices]}
  - {do: layer_simmer, add: [tomato, nuts, stock, sweet, salt], minutes: 15, how: partly covered, until: thick and completely soft}
  - {do: blend, in: main_pan, say: "Off the heat, blend until very smooth. Stir in {rich,last} and warm through without boiling.", work: 5}
  - {do: serve, say: "Spoon over anything grilled or roasted. It keeps for 4 days in the refrigerator.", join: true}
vessels: {main_pan: [a saucepan, the saucepan]}
