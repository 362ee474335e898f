family: dip
aka: [tzatziki, cucumber sauce, cucumber dip]
means: {tzatziki: []}
courses: [sauce, appetizer]
cuisines: [greek]
title: "[{veg:!cucumber} ]Tzatziki"
serves: 6
salt: 0.8
slots:
  yogurt: {pick: [greek yogurt], accept: [labneh, sour cream], star: true, amount: 2 cup, quiet: true}
  veg: {pick: [english cucumber], accept: [cucumber, cooked beet, radish], star: true, amount: 340 g, cut: coarsely grated, quiet: true}
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  vinegar: {pick: [red wine vinegar, lemon juice], accept: [white wine vinegar], optional: 1, amount: 1 tbsp, quiet: true}
  fresh: {as: med_fresh, pick: [dill], accept: [_european_herb, dried dill, dried mint], amount: 1 dose}
  extra: {accept: [feta, walnut, lemon zest], optional: 0, amount: 0.8 dose}
  oil: {as: med_oil, amount: 2 tbsp}
  pita: {as: warm_pita, accept: [flatbread, pita chip], optional: {by: course, appetizer: 1}, amount: {pita chip: 170 g, default: 4},
         prep: {any flatbread: warmed and cut into wedges}}
steps:
  - {do: rest, in: colander, add: veg, minutes: 10, work: 3, say: "Toss {add} with {salt} in {vessel} and leave for {time:exact}, then wring out in a clean towel."}
  - {do: mix, in: medium_bowl, add: [yogurt, veg, garlic, vinegar, fresh, extra]}
  - {do: chill, minutes: 30, join: true}
  - {do: serve, say: "Stir, drizzle with {oil} and serve[ with {pita}]."}
