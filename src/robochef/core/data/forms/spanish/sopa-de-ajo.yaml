family: soup
aka: [garlic soup, castilian soup, sopa castellana, bread soup]
courses: [soup]
cuisines: [spanish]
title: "Castilian {garlic} Soup[ with {ham,eggs:plural}]"
slots:
  garlic: {pick: [garlic], exact: true, star: true, amount: 10, cut: thinly sliced}
  bread: {as: crusty_bread, optional: null, star: true, amount: 140 g, prep: stale and torn small}
  oil: {as: med_oil, amount: 1/4 cup}
  ham: {pick: [chorizo, prosciutto], accept: [ham], reject: [mexican chorizo], exact: true, optional: 1, amount: 85 g, cut: diced}
  paprika: {pick: [smoked paprika], accept: [paprika], amount: 2 tsp, quiet: true}
  chile: med_chile
  wine: {as: med_wine, pick: [sherry], accept: [white wine], amount: 1/4 cup}
  stock: {pick: [chicken stock], otherwise: [vegetable stock], accept: [any stock], star: true, amount: 5 cup, quiet: true}
  saffron: {accept: [saffron], optional: 0, amount: 1 pinch}
  bay: bay_leaf
  eggs: {pick: [egg], exact: true, optional: 1, amount: 4}
  vinegar: {pick: [sherry vinegar], otherwise: [lemon juice], exact: true, accept: [red wine vinegar], optional: 1, amount: 1 tsp, quiet: true}
  fresh: med_fresh
steps:
  - {do: layer, add: [garlic, ham], level: medium-low, minutes: 4, finish: false, how: stirring, until: "{garlic:ref} is pale gold"}
  - {do: layer, add: bread, minutes: 4-5, finish: false, how: turning often, until: lightly toasted, join: true}
  - {do: layer_bloom, add: [paprika, chile], minutes: 0.5}
  - {do: layer_simmer, add: [wine, stock, saffron, bay, salt], minutes: 15, finish: false, until: "{bread:ref} has softened into the broth",
     then: "[Discard {bay:ref}. ][Stir in {vinegar}.]"}
  - {do: fry, add: eggs, minutes: 4, finish: false, say: "Crack {add} into the soup, well apart. Cover and poach at a bare simmer until the whites are set, {time}."}
  - {do: serve, say: "Ladle into warm bowls[ and scatter with {fresh}]."}
vessels: {main_pan: [a wide heavy pot, the pot]}
