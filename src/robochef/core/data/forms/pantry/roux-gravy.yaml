family: sauce
courses: [sauce]
salt: 0.55
title: "{veg,onion,cured,wine,cream,stock:!water, bell pepper:if}[{veg,onion,cured,spice,paste,woody,wine,garlic,sauce}|Black Pepper] Pan Gravy"
slots:
  butter: {as: butter, accept: [_cooking_fat], amount: {by: cured, none: 3 tbsp, default: 1 tbsp}, quiet: true}
  cured: {accept: [any cured, any sausage, any mince, ham, chicken thigh], optional: 0, amount: 115 g, prep: {any sausage: casings removed, any mince: "", default: finely chopped}}
  onion: {as: onion, optional: 1, quiet: false, amount: {by: veg, none: {by: cured, none: 400 g, default: 150 g}, default: 150 g}, cut: thinly sliced}
  veg: {accept: [any mushroom, bell pepper, any tomato, green tomato, celery, carrot, apple], optional: 0, room: 3, amount: 340 g, cut: finely chopped}
  garlic: {accept: [any aromatic, any fresh_chile], optional: 0, room: 2}
  spice: {as: cuisine_spice, optional: 0}
  woody: {accept: [_cooking_herb, bay leaf], reject: [lavender], optional: 0, room: 2}
  paste: {accept: [any paste], optional: 0, amount: 0.6 dose}
  flour: {pick: [flour], accept: [cornstarch, rice flour], star: true, quiet: true, amount: {cornstarch: 1 tbsp, default: 2 tbsp}}
  wine: {accept: [white wine, red wine, sherry, madeira, marsala, port, any beer, apple cider, apricot nectar, orange juice], optional: 0, amount: 1/3 cup}
  stock: {pick: [chicken stock], accept: [any stock, any milk, coconut milk], otherwise: [water], amount: {by: cream, none: 1 1/2 cup, default: 1 cup}}
  cream: {accept: [any cream], optional: 0, amount: 1/2 cup}
  sauce: {as: cuisine_sauce, optional: 0, amount: 1 dose}
  herb: {accept: [any soft_herb, _acid], optional: 0, room: 2, amount: 0.6 dose}
  pepper: {as: pepper, accept: [any pepper, peppercorn], amount: {white pepper: 1/2 tsp, peppercorn: 2 tsp, default: 3/4 tsp}}
  gloss: {pick: [butter], room: 0, exact: true, optional: 1, when: [not cream, not cured], amount: 1 tbsp}
steps:
  - {do: melt, in: skillet, say: "Heat {butter} in {vessel} over medium heat."}
  - {do: fry, add: [cured, onion, veg], minutes: {by: onion, none: 12-15, default: 20-25}, until: deep brown and sticking to the pan, join: true}
  - {do: toast, add: flour, minutes: {flour: 3-4, default: 1}, verb: stir, how: null, until: {flour: well browned, default: smooth}}
  - {do: bloom, add: [garlic, spice, paste], join: true}
  - {do: reduce, finish: false, minutes: 6-8, say: "Whisk in {wine,stock} a little at a time, scraping the pan. Add {woody,cream,sauce,salt,pepper} and simmer until it coats a spoon, {time}."}
  - {do: serve, say: "[Discard {woody:=bay leaf:ref}. ][Off the heat, stir in {gloss,herb}. ]Serve hot."}
