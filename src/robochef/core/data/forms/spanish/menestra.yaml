family: vegetables
aka: [spanish vegetables, rehogado, verduras con jamon]
courses: [side, appetizer]
cuisines: [spanish]
title: "{garlic,paprika:if}Spanish {veg,beans:plural} with {ham,nuts,garlic:1:plural}"
slots:
  veg: {pick: [green bean, cauliflower, asparagus, pea], accept: [_cooked_vegetable, any hardy_leaf], reject: [_not_european_vegetable, eggplant, okra, any mushroom, bell pepper], optional: 1, room: 3, star: true, amount: 560 g,
        prep: {any winter_squash: "peeled, seeded and cubed"}}
  soft: {accept: [any mushroom, bell pepper, any tomato, canned tomato, onion, leek, artichoke heart], reject: [enoki], optional: 0, room: 2, amount: 225 g}
  beans: {accept: [any canned_bean], reject: [adzuki bean], optional: 0, star: true, amount: 1 can}
  oil: med_oil
  ham: {pick: [prosciutto, chorizo], accept: [ham, bacon, pancetta], reject: [mexican chorizo], exact: true, optional: 0.8, amount: 60 g, cut: finely diced}
  garlic: {as: med_garlic, amount: {garlic: 4, default: 1 dose}, cut: {garlic: thinly sliced}}
  nuts: {pick: [sliced almond], accept: [pine nut, slivered almond], exact: true, optional: {by: ham, none: 1}, amount: 1/4 cup, prep: ""}
  paprika: {pick: [smoked paprika], accept: [paprika], optional: 1, amount: 1 tsp, quiet: true}
  spice: {accept: [cumin, cumin seed, saffron, red pepper flake, any fresh_chile, thyme, rosemary, dried oregano], optional: 0, room: 2, each: true, amount: 0.6 dose}
  vinegar: {pick: [sherry vinegar], accept: [red wine vinegar, lemon juice, sherry], optional: 1, amount: 2 tsp, quiet: true}
  fresh: med_fresh
  bread: {as: crusty_bread, optional: {by: course, appetizer: 1}}
  salt: {as: salt, amount: 1/4 tsp}
steps:
  - {do: boil, later: veg, when: "not veg = zucchini, yellow squash, fennel", until: just tender, then: Drain well.}
  - {do: layer, later: veg, when: "veg = zucchini, yellow squash, fennel", level: medium-high, until: golden and just tender, to: plate}
  - {do: layer, add: soft, meanwhile: true, until: {any canned_tomato: thick and jammy, any tomato: collapsing, default: lightly browned}}
  - {do: layer, add: [ham, garlic, nuts], level: medium-low, minutes: 3-4, finish: {bacon, pancetta: true, default: false}, how: stirring, until: pale gold}
  - {do: layer, from: pasta_pot, minutes: 2, finish: false, say: "[Stir in {paprika,spice} for a few seconds, so that nothing scorches. ]Add {veg,beans,salt} and toss over medium heat until hot and glossy, {time}."}
  - {do: serve, before: "[Sprinkle with {vinegar}.]", add: fresh, with: bread}
