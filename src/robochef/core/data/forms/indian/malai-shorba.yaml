family: soup
aka: [tamatar shorba, palak shorba, indian tomato soup]
means: {tamatar shorba: [tomato], palak shorba: [spinach]}
courses: [soup]
cuisines: [indian]
title: "{spices:if}Creamy {veg,leaves} Shorba[ with {meat,cheese:plural}]"
salt: 0.52
slots:
  leaves: {accept: [spinach, chard, kale, watercress, fenugreek leaf], optional: 0, star: true, amount: 280 g}
  veg:
    pick: [tomato, carrot, butternut squash, cauliflower]
    accept: [_hard_vegetable, any tomato, any canned_tomato, broccoli, zucchini, yellow squash, bell pepper, any mushroom, asparagus, corn, pea, celery, fennel, leek]
    reject: [_odd_vegetable, plantain, taro, true yam, lotus root, enoki, tomato sauce]
    optional: {by: leaves, none: 1}
    room: 3
    star: true
    amount: {by: leaves, none: {any mushroom, any small_veg, celery, any potato: 500 g, default: 750 g}, default: 340 g}
    cut: {any small_veg, any canned_tomato: "", default: chopped}
  body: {pick: [red lentil], accept: [moong dal, white bean, chickpea, cashew, apple], optional: {by: veg, any potato, any winter_squash, any root: 0, default: 1}, amount: {any canned_bean: 1 can, apple: 1, default: 1/4 cup}, quiet: true}
  meat: {accept: [any cured, any smoked_sausage, any sausage, shrimp, chicken breast, chicken thigh, ham, paneer], reject: [_not_bite_size, black pudding], optional: 0, amount: {any cured, ham: 115 g, default: 225 g},
      cut: {shrimp: "", any sausage: casings removed, default: diced}, size: 0.7}
  oil: {as: indian_oil, pick: [ghee], otherwise: [vegetable oil], amount: 2 tbsp}
  onion: med_onion
  garlic: {as: med_garlic, amount: {garlic: 3, default: 1 dose}}
  ginger: indian_ginger
  chile: {as: green_chile, accept: [any fresh_chile, any chile_powder], amount: 0.6 dose, quiet: true}
  spices: {as: indian_spices, pick: [ground coriander, garam masala], accept: [_souk_spice, curry powder], count: 2, room: 4}
  stock: {pick: [vegetable stock], otherwise: [water], accept: [chicken stock, beef stock], amount: {by: veg, any tomato, any canned_tomato, zucchini: 2 1/2 cup, default: 4 cup}}
  rich: {pick: [cream], otherwise: [coconut milk], accept: [any cream, any milk, any coconut_milk, evaporated milk, sour cream, yogurt, cream cheese], reject: [flavored yogurt], room: 2, amount: {any milk: 3/4 cup, default: 1/2 cup}, quiet: true}
  sour: {as: med_lemon, optional: {by: veg, any tomato, any canned_tomato: 0, default: {by: rich, any milk: 0, default: 1}}, amount: 1 tbsp}
  ghee: {same: oil, amount: 1 tbsp}
  seeds: {as: indian_seeds, accept: [mustard seed, nigella seed, fennel seed, curry leaf], optional: null}
  cheese: {accept: [cheddar, feta, parmesan, crouton], optional: 0, amount: 55 g}
  herbs: {as: cilantro, accept: [mint, parsley, dill, basil, chive, scallion]}
steps:
  - {do: layer, add: meat, level: medium-high, until: {any cured, any smoked_sausage, ham, paneer: browned, default: cooked through}, to: plate}
  - {do: layer_sweat, add: onion, minutes: 7-8, until: soft and golden}
  - {do: layer, add: veg, when: veg = any mushroom, finish: false, minutes: 8-10, until: starting to brown, join: true}
  - {do: layer_bloom, add: [garlic, ginger, chile, spices]}
  - {do: layer_simmer, add: [stock, salt], later: {by: veg, any mushroom: [body, leaves], default: [body, veg, leaves]}, minutes: 12, how: covered, until: everything is very soft}
  - {do: blend, in: main_pan, work: 5, say: "Off the heat, blend until silky, thinning with hot water if need be. Stir in {rich,sour,meat} and warm through without boiling."}
  - {do: temper, in: small_skillet, fat: ghee, add: seeds}
  - {do: serve, say: "Ladle the soup into bowls and spoon this over.[ Top with {cheese,herbs}.]", join: true}
vessels: {main_pan: [a large pot, the pot]}
