family: casserole
aka: [bread stuffing, cornbread dressing, thanksgiving stuffing]
courses: [side]
cuisines: [american, plain, british, cajun]
title: "[{meat,extra,fruit}|{herb:1} and {onion:1}|{herb:1}] [{bread:=cornbread:1} ]Stuffing"
serves: 6
pan: [dish, 7-by-11-inch]
slots:
  bread: {pick: [country bread, sourdough bread], accept: [any bread, stuffing mix, crouton], reject: [raisin bread, garlic bread], star: true, amount: {stuffing mix, crouton: 225 g, cornbread: 6 cup, default: 340 g}, cut: {any bread: cut into 3/4-inch cubes}}
  meat: {pick: {by: cuisine, cajun: [andouille], default: [pork sausage]}, accept: [any sausage, sausage meat, bacon, pancetta, chorizo], exact: true, optional: 0.5, star: true, amount: {any cured, chorizo: 115 g, default: 225 g}, cut: {any sausage: casings removed, sausage meat: "", default: finely chopped}}
  oil: {as: butter, amount: {by: meat, none: 6 tbsp, default: 3 tbsp}}
  onion: med_onion
  celery: {as: trinity_celery, accept: [fennel, carrot, bell pepper], room: 2, amount: 150 g}
  extra: {pick: [apple, cremini mushroom], accept: [pear, any mushroom, kale, spinach], optional: 0.5, room: 2, star: true, amount: 200 g, cut: chopped}
  garlic: {as: med_garlic, optional: 0, amount: {garlic: 2, default: 1 dose}}
  herb: {as: med_herb, pick: [sage, thyme], count: 2, room: 3, each: true}
  spice: {as: pantry_spice, pick: {by: cuisine, cajun: [cajun seasoning]}, optional: 1}
  fruit: {pick: [dried cranberry, pecan, chestnut], accept: [raisin, dried apricot, dried cherry, prune, walnut, hazelnut, water chestnut, cranberry], exact: true, optional: 0.4, room: 2, each: true, amount: 1/2 cup}
  stock: {as: stock, amount: {by: bread, cornbread: 1 1/4 cup, default: 2 cup}}
  eggs: {pick: [egg], exact: true, optional: 1, amount: 1}
  fresh: med_fresh
steps:
  - {do: bake, in: sheet, add: bread, when: bread = any bread, minutes: 15-20, say: "Spread {add} on {vessel} and bake until dry but not brown, {time}."}
  - {do: layer_brown, add: meat, to: null, how: {any sausage, any mince: "breaking {add:it} up", default: stirring now and then}}
  - {do: layer_sweat, add: [onion, celery, extra], minutes: 8-10}
  - {do: layer_bloom, add: [garlic, herb, spice]}
  - {do: mix, from: [sheet, main_pan], work: 8, say: "Whisk {stock,eggs,salt,pepper} in {vessel}. Fold in {bread,fruit,fresh} and everything from the skillet, and leave for 5 minutes to soak."}
  - {do: bake, in: pan, from: bowl, minutes: 45, say: "Spread in {vessel}, cover with foil and bake for 25 minutes. Uncover and bake until crisp on top and 165°F in the center, about 20 minutes more."}
