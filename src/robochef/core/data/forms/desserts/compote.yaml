family: compote
aka: [fruit sauce, applesauce, cranberry sauce, coulis, stewed fruit]
means: {compote: [], applesauce: [apple], cranberry sauce: [cranberry]}
courses: [sauce, breakfast]
cuisines: [plain, american, british, french, middle_eastern]
serves: 6
title: "[{spice:1} ]{fruit} Compote"
slots:
  fruit:
    pick: [blueberry, strawberry, rhubarb, plum, apple, cherry, cranberry]
    accept: [_baking_fruit, mango, pineapple, banana]
    reject: [_unbakeable_fruit, canned peach, canned pear]
    room: 3
    star: true
    amount: {cranberry: 340 g, default: 450-500 g}
    prep: {any orchard_fruit: "peeled, cored and diced"}
  dried: {accept: [any dried_fruit], reject: [banana chip], optional: 0, amount: {candied ginger: 2 tbsp, default: 1/4 cup}}
  sugar: {as: dessert_sugar, accept: [_table_syrup], amount: {by: fruit, cranberry: 3/4 cup, any tart_fruit: 1/2 cup, default: 1/4 cup}}
  liquid: {pick: {by: fruit, any tart_fruit: [orange juice], banana: [orange juice], default: [water]}, otherwise: [water], accept: [apple juice, red wine, white wine, port], amount: {by: fruit, cranberry: 3/4 cup, any orchard_fruit: 1/2 cup, default: 3 tbsp}}
  spice: {as: warm_spice, pick: {by: fruit, any orchard_fruit, plum, cranberry, banana: [cinnamon], rhubarb: [ginger]}, amount: {ginger: 2 tsp, default: 0.5 dose}}
  whole: {accept: [cinnamon stick, star anise, clove, cardamom pod], optional: 0, room: 2, each: true, amount: 1 dose}
  zest: {as: sweet_zest, pick: [lemon zest, orange zest], optional: 0.5, amount: 1 tsp}
  salt: pinch_of_salt
  starch: {accept: [cornstarch], optional: 0, amount: 1 tsp}
  juice: {pick: [lemon juice], accept: [lime juice, balsamic vinegar], optional: {by: fruit, any tart_fruit: 0, default: 1}, amount: 2 tsp, quiet: true}
  vanilla: {as: plain_vanilla, optional: 0.5, amount: {vanilla bean: 1, default: 1/2 tsp}}
  essence: essence
  spirit: {as: seed_spirit, amount: 1 tbsp}
steps:
  - {do: mix, in: saucepan, add: [fruit, dried, sugar, starch, liquid, spice, whole, zest, salt]}
  - {do: simmer, minutes: {by: fruit, banana: 3-4, default: 8-10}, how: stirring now and then, until: "{fruit:ref} {fruit:is} soft and the liquid is syrupy"}
  - {do: stir, add: [juice, vanilla, essence, spirit], lead: "Off the heat, stir in", join: true}
  - {do: serve, say: "[Take out {whole:ref}. ][{fruit:=banana:if}Serve warm.|Serve warm or cold; it thickens as it cools, and keeps for 5 days in the refrigerator.]"}
