family: dip
aka: [bessara, split pea dip, fava dip]
courses: [appetizer, sauce]
cuisines: [moroccan, middle_eastern]
title: "{spices,garlic:if}{pulses} Bissara"
serves: 6
salt: 0.7
slots:
  pulses: {pick: [split pea], accept: [red lentil, chana dal, toor dal, moong dal, urad dal, lentil, fava bean, lima bean], room: 2, star: true, amount: {any lentil: 1 cup, default: 450 g}}
  veg: {accept: [carrot, any winter_squash, sweet potato, spinach], reject: [spaghetti squash], optional: 0, amount: 170 g, prep: {spinach: "", default: peeled and diced}}
  water: {pick: [water], accept: [vegetable stock, chicken stock], amount: {by: pulses, red lentil, moong dal: 2 1/2 cup, any lentil: 3 1/2 cup, default: 1 cup}}
  garlic: {as: med_garlic, cut: peeled}
  spices: {as: souk_spices, pick: [cumin, paprika]}
  lemon: {as: med_lemon, amount: 3 tbsp, quiet: true}
  oil: {as: med_oil, amount: 6 tbsp, divided: true}
  chile: {as: med_chile, pick: {by: cuisine, moroccan: [harissa], default: [aleppo pepper]}, optional: 1, amount: 0.5 dose}
  fresh: {pick: [cilantro], accept: [parsley, mint, dill, olive, roasted gram], optional: 1, room: 2}
  bread: {as: warm_pita, pick: [flatbread], accept: [pita], optional: {by: course, appetizer: 1}}
steps:
  - {do: simmer, in: saucepan, add: [pulses, garlic, water], later: veg, minutes: 8, until: very soft,
     say: "Bring {add} to a boil in {vessel} and skim. Simmer, partly covered and stirring now and then,[ until {until}, {time}| for {time}]."}
  - {do: blend, from: saucepan, say: "Cool a little, then blend with {spices,lemon,salt,oil} until smooth, adding hot water until it just holds a swirl."}
  - {do: serve, say: "Spread in a shallow bowl and spoon {oil}[, mixed with {chile},] over it.[ Scatter with {fresh}.] Serve warm[ with {bread}]."}
