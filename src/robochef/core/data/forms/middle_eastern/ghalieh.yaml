family: stew
aka: [ghalieh mahi, ghalieh meygoo, persian fish stew, persian herb stew]
courses: [main]
cuisines: [middle_eastern]
title: "Persian {protein} Stew with {sour} and Herbs"
salt: 0.55
slots:
  protein: {pick: [cod, shrimp], accept: [_fish_fillet, scallop, squid, mussel, chicken thigh, kidney bean], reject: [_not_bite_size], exact: true, star: true,
      amount: {kidney bean: 2 can, mussel: 1000 g, default: 600 g}}
  oil: {as: med_oil, amount: 1/4 cup}
  onion: med_onion
  garlic: {as: med_garlic, amount: {garlic: 6, default: 1 dose}}
  herbs: {pick: [cilantro], accept: [parsley, dill, spinach, fenugreek leaf, scallion], room: 3, star: true, quiet: true, amount: 140 g, cut: finely chopped}
  methi: {pick: [dried fenugreek leaf], accept: [ground fenugreek], optional: 1, amount: {ground fenugreek: 1/2 tsp, default: 1 tbsp}, star: true, quiet: true}
  spices: {as: souk_spices, pick: [turmeric], count: 1, amount: {turmeric: 1 tsp, default: 0.7 dose}}
  chile: {as: med_chile, optional: 1}
  flour: {pick: [flour], accept: [chickpea flour, rice flour], optional: 1, amount: 1 tbsp, quiet: true}
  sour: {pick: [tamarind paste], accept: [pomegranate molasses], star: true, amount: 2 tbsp}
  paste: {as: med_paste, amount: 1 tbsp}
  stock: {pick: [water], accept: [fish stock, seafood stock, vegetable stock, chicken stock], amount: 2 1/2 cup}
  sweet: {as: cooks_sugar, amount: 1 tsp}
steps:
  - {do: layer_sweat, add: onion, minutes: 8-10, until: golden}
  - {do: layer_bloom, add: [garlic, spices, chile, paste]}
  - {do: layer, add: [herbs, methi], finish: false, minutes: 6-8, how: stirring often, until: dark green and fragrant, then: "[Stir in {flour} for 1 minute.]"}
  - {do: layer_simmer, add: [stock, sour, sweet, salt], minutes: 20, finish: false, how: partly covered, until: thick}
  - {part: rice, meanwhile: true, before: "[While it simmers, start {grain:!any cooked_grain:ref}.]"}
  - {do: layer_last, add: protein, join: false, say: "Add {add} to the stew, cover and cook gently until {until}, {time}."}
  - {do: serve, in: main_pan, with: grain, join: true}
