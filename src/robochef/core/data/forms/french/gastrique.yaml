family: sauce
aka: [french fruit sauce, sauce for duck]
courses: [sauce]
cuisines: [french]
title: "{vinegar:if}{onion:if}{fruit,dried,jam} Gastrique"
serves: 6
salt: 0.5
sides: [side-cutlet]
slots:
  dried: {accept: [raisin, currant, prune, date, dried apricot, dried cranberry, dried cherry, dried fig], optional: 0, room: 2, star: true, amount: 3/4 cup, cut: {prune, date, dried apricot, dried fig: chopped}}
  jam: {accept: [marmalade, apricot jam, cherry jam, blackberry jam, raspberry jam, fig jam, plum jam, red currant jelly, cranberry sauce, quince paste], optional: 0, star: true, amount: 1/3 cup}
  fruit:
    pick: [blackberry, cherry, plum]
    accept: [_baking_fruit, orange, blood orange, mandarin, kumquat, mango, pineapple]
    reject: [amla, elderberry, acai, quince, canned peach, canned pear, crushed pineapple]
    optional: {by: dried, none: {by: jam, none: 1}}
    room: 2
    star: true
    amount: {pomegranate: 1 cup, default: 340 g}
    cut: {any orchard_fruit, peach, nectarine, plum, apricot, fig, mango, pineapple, strawberry, rhubarb: diced, grape, cherry: halved}
  oil: {as: butter, accept: [any butter, olive oil, duck fat], amount: 1 tbsp}
  onion: {as: med_onion, pick: [shallot], amount: 60 g}
  garlic: {as: med_garlic, optional: 0, amount: {garlic: 1, default: 1 dose}}
  herb: {pick: [thyme], accept: [rosemary, sage, dried thyme, ginger], optional: 1, room: 2, each: true, amount: {dried thyme: 1/2 tsp, default: 1 1/2 tsp}}
  spice: {accept: [cinnamon, allspice, ground clove, nutmeg, cardamom, ground ginger, ground coriander, cumin, mustard seed, fennel seed, smoked paprika, green peppercorn, pink peppercorn], optional: 0, room: 3, each: true, amount: 0.35 dose}
  chile: {as: med_chile, amount: 0.5 dose}
  sugar: {pick: [honey], otherwise: [sugar], accept: [sugar, brown sugar, maple syrup, agave syrup], reject: [powdered sugar], optional: {by: jam, none: 1}, quiet: true,
          amount: {by: fruit, any tart_fruit: 1/2 cup, none: 1 tbsp, default: 3 tbsp}}
  vinegar: {pick: [red wine vinegar], otherwise: [cider vinegar], accept: [any vinegar], reject: [pickle brine, olive brine, black vinegar], amount: {by: fruit, any tart_fruit: 2 tbsp, default: 1/4 cup}, quiet: true}
  wine: {pick: {by: fruit, any berry, cherry, plum, fig: [red wine], default: [white wine]}, accept: [white wine, red wine, port, sherry, marsala, madeira, brandy, orange liqueur, orange juice, apple cider, apple juice, pomegranate juice, cranberry juice],
         optional: 1, exact: true, amount: {brandy, orange liqueur: 2 tbsp, default: 1/2 cup}, quiet: true}
  stock: {pick: [chicken stock], otherwise: [water], accept: [any stock], reject: [fish stock, seafood stock, clam juice, dashi, kombu dashi], amount: {by: dried, none: 3/4 cup, default: 1 1/4 cup}}
  zest: {as: seed_zest, pick: [orange zest], amount: 1 tsp}
  mustard: {pick: [dijon mustard], accept: [whole-grain mustard, english mustard, horseradish], optional: 0, amount: 2 tsp}
  sour: {accept: [lemon juice, lime juice], optional: 0, amount: 2 tsp, quiet: true}
  butter: {pick: [butter], exact: true, optional: 1, room: 0, amount: 2 tbsp}
  nuts: med_nuts
  fresh: {accept: [mint, basil, tarragon, parsley, chive, cilantro], optional: 0, amount: 0.5 dose}
  pepper: {as: pepper, amount: 1/4 tsp}
  salt: {as: salt, amount: 1/4 tsp}
steps:
  - {do: layer_sweat, add: onion, minutes: 4}
  - {do: layer_bloom, add: [garlic, herb, spice, chile]}
  - {do: reduce, in: main_pan, add: [sugar, vinegar], minutes: 1-2, finish: false, say: "Add {add} and boil until syrupy, {time}."}
  - {do: layer_wine, add: wine, say: "Pour in {add} and let it bubble until {until}, {time}."}
  - {do: layer_simmer, add: [fruit, dried, jam, stock, salt], finish: false, minutes: {by: fruit, any orchard_fruit, pineapple: 18-20, default: 12-15}, how: uncovered,
     until: "[{fruit,dried:if}the fruit is soft and ]the sauce coats a spoon"}
  - {do: serve, say: "[Off the heat, stir in {butter,mustard,zest,sour,pepper,nuts,fresh}. ]Serve warm, [{side_cutlet:if}in a jug|with a roast or anything from the grill]."}
vessels: {main_pan: [a wide saucepan, the saucepan]}
