family: compote
courses: [side, sauce]
serves: 6
baking: true
title: "[{spice,whole:if}Spiced|Warm] {fruit}[{butter:=butter:if} with Browned Butter]"
slots:
  fruit:
    pick: [apple, pear]
    accept: [_baking_fruit, pineapple, banana, applesauce, any dried_fruit]
    reject: [amla, elderberry, acai, pomegranate, banana chip, candied fruit, candied ginger, candied peel, candied cherry, barberry]
    room: 3
    amount: {any dried_fruit: 280 g, cranberry: 340 g, default: 680 g}
    cut: {any orchard_fruit, quince: cut into wedges}
  butter: {as: butter, exact: true, star: true, quiet: true}
  sugar: {pick: [sugar], accept: [any sugar, _table_syrup], amount: {by: fruit, any tart_fruit: 2/3 cup, any dried_fruit, applesauce: 1 tbsp, default: 3 tbsp}}
  spice: {as: warm_spice, pick: [cinnamon], optional: 0.7, amount: {ginger: 2 tsp, default: 0.7 dose}}
  whole: {accept: [cinnamon stick, star anise, clove, bay leaf, rosemary, thyme, sage], optional: 0, room: 2, amount: 0.7 dose, cut: ""}
  liquid: {pick: [water], accept: [_bar_juice, red wine, white wine, port, tea], amount: {by: fruit, any dried_fruit: 1 1/2 cup, quince: 2 cup, applesauce, banana: 3 tbsp, default: 1/2 cup}}
  acid: {pick: [lemon juice], accept: [_acid], optional: {by: fruit, any tart_fruit: 0, default: 0.9}, amount: 1 tbsp}
  zest: {as: sweet_zest, optional: 0}
  nuts: {as: dessert_nut, optional: 0}
  salt: [salt, 1/4 tsp]
steps:
  - {do: fry, in: deep_skillet, finish: false, minutes: 3, say: "Heat {butter} in {vessel} over medium heat until [{butter:=butter:if}golden and nutty|hot], {time}."}
  - {do: simmer, minutes: 10, say: "Add {fruit,sugar,spice,whole,salt} and stir for 1 minute. Add {liquid} and simmer, partly covered, until soft and thick, {time}."}
  - {do: serve, say: "[Pick out {whole:ref}. ][Stir in {acid,zest}. ][Scatter with {nuts}. ]Serve warm[{fruit:=banana, any berry:if} over breakfast or dessert|, beside a roast]."}
