family: roast
aka: [spicy potatoes, lebanese potatoes]
courses: [side, appetizer]
cuisines: [middle_eastern, moroccan]
title: {by: veg, potato: {by: cuisine, middle_eastern: Batata Harra, default: "Crisp {veg:plural} with {garlic,fresh}"}, default: "Spicy Roasted {veg:plural} with {garlic,fresh}"}
slots:
  veg: {pick: [yukon gold potato, cauliflower], accept: [potato, sweet potato, carrot, butternut squash, eggplant], room: 2, star: true, quiet: true, amount: 900 g, size: 1.15}
  roast_oil: {as: med_oil, amount: 3 tbsp}
  oil: {as: med_oil, room: 0, amount: 2 tbsp}
  garlic: {as: med_garlic, optional: null, amount: {garlic: 5, default: 1.5 dose}}
  spices: {as: souk_spices, pick: {by: cuisine, moroccan: [cumin, paprika], default: [ground coriander, paprika]}}
  chile: {as: med_chile, pick: {by: cuisine, moroccan: [harissa], default: [aleppo pepper]}, optional: 1}
  lemon: {as: med_lemon, quiet: true}
  fresh: {pick: [cilantro], accept: [parsley, mint, dill], optional: 1, room: 2, amount: 1/2 cup}
  beside: {accept: [yogurt, labneh, tahini sauce, feta], reject: [flavored yogurt], optional: 0, amount: 1/2 cup}
steps:
  - {do: roast, later: veg, with: [roast_oil, salt], how: turning once, until: tender and well browned}
  - {do: bloom, in: skillet, fat: oil, add: [garlic, spices, chile], level: medium-low, minutes: 2, until: fragrant but not browned}
  - {do: toss, in: skillet, from: sheet, say: "Tip in {veg:ref} and toss to coat.[ Off the heat, toss with {lemon,fresh}.]"}
  - {do: serve, how: hot, with: beside, join: true}
