family: vegetables
aka: [charred lettuce]
courses: [side, appetizer, salad]
salt: 0.5
title: "Charred {head} Wedges[ with {brine,cheese,nuts,cured}|{butter:=butter:if} with Pepper Butter]"
slots:
  head: {pick: [romaine, little gem lettuce], accept: [iceberg lettuce, radicchio, endive, escarole], star: true, amount: {iceberg lettuce, escarole: 1 head, romaine: 450 g, radicchio: 2 head, default: 4}, prep: cut into wedges through the core}
  oil: {as: olive_oil, quiet: true}
  sugar: {pick: [sugar], accept: [honey, maple syrup], amount: 1 tsp, quiet: true}
  cured: {accept: [cooked bacon, prosciutto], optional: 0, amount: 60 g, cut: chopped}
  butter: {pick: [butter], otherwise: [olive oil], accept: [any butter], exact: true, amount: 3 tbsp, quiet: true}
  garlic: {pick: [garlic], accept: [shallot, any fresh_chile], optional: 0.7, room: 2, amount: 0.6 dose}
  brine: {accept: [anchovy, caper], optional: 0, room: 2, cut: chopped}
  nuts: {accept: [any nut, any crumb], reject: [trail mix], optional: 0, amount: 1/3 cup, prep: {any crumb: "", default: chopped}}
  acid: {pick: [lemon juice], accept: [_acid], optional: 1, amount: 1 tbsp, quiet: true}
  cheese: {pick: [parmesan], accept: [any hard_cheese, any crumbly_cheese], optional: 0.6, amount: 45 g}
  herb: {accept: [any soft_herb], optional: 0}
steps:
  - {do: do, in: board, work: 3, say: "Pat {head} very dry. Brush the cut sides with {oil} and season with {sugar,salt}."}
  - {do: sear, in: skillet, from: board, to: plate, finish: false, minutes: 4,
     say: "Heat {vessel} over high heat. Sear the wedges for about 2 minutes on each cut side, until charred but still crisp inside. Move to plates."}
  - {do: fry, in: skillet, finish: false, minutes: 3, say: "Let the skillet cool a little. Add {butter,cured,nuts,garlic,brine,pepper} and stir over medium heat until golden and fragrant, {time}.[ Off the heat, add {acid}.]"}
  - {do: serve, say: "Spoon it over the wedges[, scatter with {cheese,herb}] and serve at once."}
