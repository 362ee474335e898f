family: stew
aka: [provencal vegetables, vegetable stew]
courses: [main, side]
cuisines: [french]
title: "[{squash:!zucchini, yellow squash:1} ]Ratatouille[ with {beans,eggs,protein,cheese:plural}]"
salt: 0.5
sides: [rice, side-pasta]
slots:
  eggplant: {pick: [eggplant], star: true, optional: 1, amount: 450 g, cut: cut into 1-inch cubes, quiet: true}
  squash: {pick: [zucchini], accept: [yellow squash, fennel, cauliflower, any mushroom], reject: [enoki], star: true, room: 2, amount: 400 g, cut: {cauliflower: cut into small florets, any mushroom: halved, default: cut into 1-inch chunks},
           quiet: true}
  peppers: {pick: [red bell pepper], accept: [bell pepper], optional: 1, room: 2, star: true, amount: 300 g, cut: cut into 1-inch pieces, quiet: true}
  first_oil: {as: med_oil, amount: 1/4 cup}
  oil: {as: med_oil, amount: 2 tbsp, room: 0}
  onion: {as: med_onion, cut: chopped}
  garlic: med_garlic
  chile: med_chile
  paste: med_paste
  herb: {as: med_herb, pick: [herbes de provence, thyme], count: 1-2, quiet: true}
  seed_spice: {as: cuisine_spice, pick: null, optional: 0, reject: [_odd_spice, any spice_blend], amount: 0.7 dose}
  tomato: {as: med_tomato, pick: [tomato], amount: {any tomato: 560 g, default: 411 g}}
  bay: bay_leaf
  protein: {accept: [chicken thigh, chicken breast, any sausage, _fish_fillet, shrimp], reject: [_not_bite_size, tuna steak], optional: 0, amount: 450 g}
  beans: {pick: [white bean], accept: [chickpea, canned lentil], optional: {by: protein, none: {by: course, main: 0.4}}, amount: 1 can}
  eggs: {accept: [egg], exact: true, optional: 0, when: not protein, amount: 4, size: 0.7}
  brine: {as: med_brine, accept: [olive, caper]}
  vinegar: {pick: [red wine vinegar], accept: [balsamic vinegar, sherry vinegar, lemon juice], optional: 1, amount: 2 tsp}
  cheese: {pick: [goat cheese], accept: [feta, parmesan, gruyere], exact: true, optional: {by: protein, none: {by: course, main: 0.5}}, amount: 0.9 dose}
  fresh: {as: med_fresh, pick: [basil], quiet: true}
  bread: {as: crusty_bread, pick: [baguette], optional: {by: course, main: {by: grain, none: {by: side_pasta, none: 1}}}}
steps:
  - {do: layer_brown, fat: first_oil, add: [eggplant, squash], minutes: 12, how: in two batches, until: golden but not collapsing,
     before: "Toss {eggplant,squash:ref} with {salt}."}
  - {do: layer_sweat, add: [onion, peppers], minutes: 10, start: "Add {oil} and turn the heat to medium. ", until: soft}
  - {do: layer_bloom, add: [garlic, chile, paste, herb, seed_spice], start: "[{onion,peppers:if}|Add {oil}. ]"}
  - {do: layer_simmer, add: [tomato, bay, eggplant, squash, beans, brine, salt, pepper], later: protein, minutes: 25, how: partly covered,
     until: "[{protein:if}{done}|silky and thick]",
     then: "[Discard {bay:ref}. ][Stir in {vinegar}.]"}
  - {do: layer_last, add: eggs, join: false, say: "Make a hollow for each of {add} and crack them in. Cover and cook until the whites are set, {time}."}
  - {do: serve, add: [cheese, fresh], with: bread}
vessels: {main_pan: [a Dutch oven or wide heavy pot, the pot]}
