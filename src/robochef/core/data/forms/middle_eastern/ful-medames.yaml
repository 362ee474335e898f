family: beans
aka: [ful, foul mudammas, balila]
courses: [breakfast, appetizer]
cuisines: [middle_eastern]
title: "{spices:if}{beans} Ful[ with {eggs,meat,cheese,leaves:plural}]"
slots:
  beans: {pick: [chickpea, butter bean], accept: [any canned_bean], reject: [adzuki bean], room: 2, star: true, amount: {by: course, breakfast: 2 can, default: 1 can}}
  meat: {accept: [ground lamb, ground beef, any sausage, any smoked_sausage, any cured], reject: [_not_bite_size, black pudding], optional: 0, amount: 140 g, cut: {any mince: "", any sausage: casings removed, default: chopped}, size: 0.7}
  eggs: {pick: [egg], exact: true, optional: {by: course, breakfast: 0.8}, amount: 4}
  leaves: {accept: [spinach, chard, kale], optional: 0, amount: 115 g}
  oil: {as: med_oil, amount: 2 tbsp}
  onion: {as: med_onion, amount: 110 g}
  garlic: {as: med_garlic, amount: {garlic: 3, default: 1 dose}}
  spices: {as: souk_spices, pick: [cumin], count: 1}
  water: {pick: [water], amount: {by: course, breakfast: 1 cup, default: 1/2 cup}}
  tahini: {pick: [tahini], accept: [yogurt], reject: [flavored yogurt], optional: 1, amount: 2 tbsp}
  lemon: {as: med_lemon, optional: null, amount: {by: course, breakfast: 3 tbsp, default: 2 tbsp}}
  raw: {pick: [tomato], accept: [any tomato, cucumber, radish, bell pepper, avocado, olive, scallion], optional: 1, room: 3, each: true, amount: {olive: 1/4 cup, scallion: 2, default: 140 g}, cut: {olive, scallion: sliced, default: diced}}
  chile: {as: med_chile, pick: [aleppo pepper], optional: 1, amount: 0.6 dose}
  cheese: {accept: [feta, goat cheese], optional: 0, amount: 60 g}
  herbs: {pick: [parsley], accept: [mint, cilantro, dill, chive, basil], optional: 1, room: 2}
  drizzle: {pick: [olive oil], room: 0, amount: 2 tbsp}
  bread: {as: warm_pita, accept: [flatbread, naan, bread, country bread, whole wheat bread]}
steps:
  - {do: boil, in: small_saucepan, add: eggs, minutes: 9, to: board, unattended: true, say: "Boil {add} in {vessel} of water for {time:exact}, cool in cold water, peel and quarter."}
  - {do: layer, add: meat, how: stirring often, until: browned and cooked through, to: plate}
  - {do: layer_sweat, add: onion}
  - {do: layer_bloom, add: [garlic, spices]}
  - {do: layer_simmer, add: [beans, water, salt], later: leaves, minutes: 10, until: very soft, then: "Crush about half with a fork, until creamy. Off the heat, stir in {tahini,lemon}."}
  - {do: serve, say: "Spread in a shallow bowl.[ Top with {eggs,meat,raw,cheese,herbs,chile}.] Pour {drizzle} over and serve warm[, with {bread} for scooping]."}
vessels: {main_pan: [a saucepan, the saucepan]}
