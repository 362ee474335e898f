family: braise
aka: [pollo al chilindron, basque chicken, spanish chicken]
courses: [main]
cuisines: [spanish]
title: "Spanish Braised {protein} with {peppers:1:plural}[ and {wine}]"
sides: [rice, side-salad]
slots:
  protein: {pick: [bone-in chicken thigh], accept: [chicken thigh, any poultry_bone_in, pork shoulder, lamb shoulder, any sausage, pork rib, baby back rib],
            reject: [frog leg, chicken wing, mexican chorizo, soy chorizo, sausage meat, black pudding, chinese sausage], exact: true, star: true,
            amount: {any poultry_bone_in, any ribs: 1100 g, default: 680 g}, cut: {any ribs: cut into single ribs, chicken thigh, any sausage: ""}}
  oil: {as: med_oil, amount: 2 tbsp}
  ham: {pick: [chorizo], accept: [prosciutto, ham, bacon, pancetta], reject: [mexican chorizo], exact: true, optional: {by: protein, any sausage: 0, default: 1}, amount: 85 g, cut: diced}
  onion: {as: med_onion, cut: sliced}
  peppers: {pick: [red bell pepper], accept: [bell pepper], room: 2, star: true, amount: 340 g, cut: cut into strips}
  veg: {accept: [any mushroom, fennel, leek, carrot], reject: [enoki], optional: 0, room: 2, amount: 225 g}
  garlic: med_garlic
  paprika: {pick: [smoked paprika], accept: [paprika, saffron, cumin], optional: 1, room: 2, each: true, amount: {smoked paprika, paprika: 2 tsp, default: 1 dose}, quiet: true}
  chile: med_chile
  herb: {as: med_herb, pick: [thyme, rosemary], optional: 0.5}
  paste: med_paste
  wine: {as: med_wine, pick: [sherry], accept: [white wine, red wine]}
  tomato: {as: med_tomato, pick: [tomato], amount: {any tomato: 450 g, default: 411 g}, cut: {cherry tomato: halved, any tomato: grated or finely chopped}, quiet: true}
  stock: {pick: [chicken stock], otherwise: [water], accept: [any stock], amount: {by: protein, any tough_cut, any ribs: 1 1/2 cup, default: 1/2 cup}}
  bay: bay_leaf
  late: {accept: [potato, chickpea, white bean, pea, green bean, artichoke heart], optional: 0, amount: {any canned_bean: 1 can, potato: 450 g, default: 170 g}}
  brine: {as: med_brine, pick: [green olive], optional: 0.6}
  vinegar: {pick: [sherry vinegar], accept: [red wine vinegar, lemon juice], optional: 1, amount: 2 tsp, quiet: true}
  nuts: {as: med_nuts, accept: [almond, sliced almond, pine nut]}
  fresh: med_fresh
  bread: {as: crusty_bread, optional: {by: course, main: {by: grain, none: 1}}}
  salt: {as: salt, amount: {by: protein, any sausage: 1/4 tsp, default: 1 tsp}}
steps:
  - {do: layer_brown, add: protein, minutes: 8-10, before: "[Season {add:!any sausage:ref} with {salt,pepper}.]", then: "Spoon off all but a thin layer of fat."}
  - {do: layer_sweat, add: [ham, onion, peppers, veg], minutes: 10, until: very soft}
  - {do: layer_bloom, add: [garlic, paprika, chile, herb, paste]}
  - {do: layer_wine, add: wine}
  - {do: layer_simmer, add: [tomato, stock, bay, protein, salt], later: late, minutes: 25, how: partly covered,
     until: {by: protein, any tough_cut, any ribs: "{protein:ref} {protein:is} fork-tender", any sausage: "{protein:ref} {protein:is} cooked through",
     default: "{protein:ref} {protein:is} tender and cooked through (165°F)"}}
  - {do: reduce, add: brine, minutes: 5, finish: false, how: uncovered, until: the sauce is thick, join: true, then: "[Discard {bay:ref}. ][Stir in {vinegar}.]"}
  - {do: serve, add: [nuts, fresh], with: bread}
vessels: {main_pan: [a Dutch oven or heavy pot, the pot]}
