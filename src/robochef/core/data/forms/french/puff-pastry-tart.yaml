family: quiche
aka: [savory tart, tarte fine, tomato tart, onion tart, vegetable tart, tart]
courses: [main, appetizer]
cuisines: [french, plain, british]
title: "[{veg,raw_veg:1} and {cheese} |{veg,raw_veg} ]Tart"
salt: 0.7
sides: [side-salad]
slots:
  pastry: {pick: [puff pastry], star: true, amount: 1, quiet: true}
  raw_veg:
    pick: [tomato, asparagus, zucchini]
    accept: [any tomato, yellow squash, cooked beet, roasted red pepper, artichoke heart, pear, apple, fig, caramelized onion]
    optional: {by: course, main, appetizer: {by: veg, none: 0.55}}
    room: 2
    star: true
    amount: 340 g
    cut: {asparagus, caramelized onion: "", cherry tomato: halved, any jarred_veg, tomato: sliced and patted dry, default: thinly sliced}
  veg:
    pick: [onion, leek, cremini mushroom]
    accept: [any onion, any mushroom, fennel, bell pepper, eggplant, butternut squash, sweet potato, potato, spinach, chard, broccolini]
    reject: [pearl onion, mirepoix, enoki]
    optional: {by: raw_veg, none: 1}
    room: 2
    star: true
    amount: {by: raw_veg, none: {any cooking_leaf, any hardy_leaf: 280 g, default: 450 g}, default: 170 g}
    cut: {any cooking_leaf: "", default: thinly sliced}
    size: {onion: 3, leek, shallot: 1.6}
  oil: {as: med_oil, accept: [any butter], amount: {by: veg, none: 1 tbsp, default: 2 tbsp}}
  garlic: {as: med_garlic, optional: 0, amount: {garlic: 2, default: 1 dose}}
  spread: {pick: {by: cuisine, british: [onion marmalade], default: [creme fraiche]}, accept: [ricotta, mascarpone, cream cheese, herbed cream cheese, pesto, tapenade, fig jam, onion marmalade], optional: 1,
           amount: 1/4 cup}
  mustard: {pick: {by: cuisine, british: [whole-grain mustard], default: [dijon mustard]}, accept: [whole-grain mustard], optional: {by: spread, none, creme fraiche, onion marmalade: 1}, amount: 1 tbsp}
  cheese: {pick: {by: cuisine, british: [cheddar], default: [gruyere, goat cheese]}, accept: [_cheese, brie, camembert], exact: true, optional: 1, star: true,
           amount: 100 g}
  extra: {accept: [ham, prosciutto, cooked bacon, anchovy, olive, caper, walnut, pine nut, hazelnut], exact: true, optional: 0, room: 2, amount: 0.8 dose}
  herb: {as: med_herb, pick: {by: cuisine, british: [thyme], default: [thyme, herbes de provence]}}
  drizzle: {accept: [honey, balsamic glaze], optional: 0, amount: 2 tsp}
  fresh: {as: med_fresh, accept: [_european_herb, arugula], pick: [chive, basil], optional: 0.5}
steps:
  - {do: layer, later: veg, until: {any cooking_leaf, any hardy_leaf: wilted and dry, default: soft and golden}, then: "[Stir in {garlic}. ]Let cool a little."}
  - {do: do, in: sheet, add: pastry, work: 5,
     say: "Roll out {add} to 1/8 inch thick and lay it on a parchment-lined baking sheet. Score a 3/4-inch border and prick all over inside it.[ Spread the middle with {spread,mustard}.]"}
  - {do: do, from: main_pan, work: 4,
     say: "[Scatter with {cheese}, then arrange|Arrange] {veg,raw_veg,extra,garlic} on top. [{veg:if}Sprinkle|Brush with {oil} and sprinkle] with {herb,salt,pepper}."}
  - {do: bake, oven: 400, minutes: 25-30, how: on a low rack, until: the border is puffed and deep golden and the base is crisp}
  - {do: serve, before: "Cool for 5 minutes.[ Drizzle with {drizzle}.]", add: fresh, how: cut into squares,
     say: "[Scatter with {add} and cut|Cut] into squares.", join: true}
vessels: {main_pan: [a large skillet, the skillet]}
