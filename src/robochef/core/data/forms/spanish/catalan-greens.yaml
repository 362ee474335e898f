family: vegetables
aka: [catalan spinach, espinacas a la catalana]
courses: [side, appetizer]
cuisines: [spanish]
title: "{nuts,fruit:if}Catalan {greens:plural}[ with {fruit,nuts:plural}]"
slots:
  greens: {pick: [spinach, chard], accept: [kale, lacinato kale, escarole, broccoli rabe, savoy cabbage], reject: [frozen spinach], room: 2, star: true,
           amount: {spinach, chard: 560 g, default: 400 g}, size: {spinach, chard: 1, default: 1.7}}
  oil: med_oil
  nuts: {pick: [pine nut], accept: [sliced almond, slivered almond], exact: true, optional: 1, star: true, amount: 1/4 cup, prep: ""}
  ham: {accept: [prosciutto, chorizo, pancetta], reject: [mexican chorizo], optional: 0, amount: 57 g, cut: chopped}
  garlic: {as: med_garlic, cut: {garlic: thinly sliced}}
  fruit: {pick: [raisin, golden raisin], accept: [currant, dried apricot, prune], optional: 1, star: true, amount: 1/3 cup}
  paprika: {pick: [smoked paprika], accept: [red pepper flake], optional: 1, amount: 1/2 tsp, quiet: true}
  sherry: {pick: [sherry], accept: [white wine], otherwise: [water], amount: 3 tbsp, quiet: true}
  beans: {accept: [chickpea, white bean], optional: 0, star: true, amount: 1 can}
  vinegar: {pick: [sherry vinegar], accept: [lemon juice], optional: 1, amount: 2 tsp, quiet: true}
  bread: {as: crusty_bread, optional: {by: course, appetizer: 1}, prep: toasted}
steps:
  - {do: layer, add: nuts, minutes: 2, finish: false, how: stirring, until: golden, say: "{start}Add {add} and stir until {until}, {time}. Lift out with a slotted spoon.", to: small_bowl}
  - {do: layer, add: [ham, garlic], minutes: 2, finish: false, how: stirring, until: just starting to color}
  - {do: layer_wine, add: [paprika, fruit, sherry], minutes: 1, say: "Stir in {add} and let it bubble for {time}."}
  - {do: layer, add: [greens, beans, salt], minutes: 4, until: tender and the pan is almost dry,
     say: "Add {greens} by the handful, with {beans,salt}, and cook[{greens:!spinach:if}, covered at first and with a splash of water whenever the pan looks dry,| over high heat, tossing,] until {until}, {time}."}
  - {do: serve, before: "[Season with {vinegar,pepper}.]", add: nuts, with: bread}
