extends: menestra
aka: [ripassata, italian vegetables, contorno]
courses: [side]
cuisines: [italian]
title: "{garlic:if}{paprika:if}Italian Garlicky {veg,beans:plural}[ with {soft,ham,cheese:plural}]"
slots:
  veg: {pick: [broccoli rabe, green bean, broccoli, cauliflower], accept: [_cooked_vegetable, any hardy_leaf], amount: {by: beans, none: 560 g, default: 340 g}}
  soft: {accept: [any mushroom, bell pepper, any tomato, canned tomato, onion, leek, artichoke heart, radicchio, eggplant]}
  oil: {amount: {by: veg, zucchini, yellow squash, fennel: 3 tbsp, default: 2 tbsp}}
  ham: {pick: [pancetta], optional: 0.3}
  nuts: {pick: [pine nut], optional: {by: ham, none: 0.6}, amount: 3 tbsp}
  paprika: {pick: [red pepper flake], accept: [red chile], amount: 0.6 dose}
  spice: {accept: [fennel seed, thyme, rosemary, sage, dried oregano, anchovy, nutmeg, olive, caper, raisin, sun-dried tomato]}
  vinegar: {pick: [lemon juice], accept: [red wine vinegar, balsamic vinegar], amount: 1 tbsp}
  fresh: {optional: 0.5}
  bread: null
  cheese: {as: grating_cheese, pick: [pecorino, parmesan], amount: 30 g}
steps:
  - {do: boil, later: veg, when: "not veg = zucchini, yellow squash, fennel", until: just tender, then: Drain well.}
  - {do: layer, later: veg, when: "veg = zucchini, yellow squash, fennel", level: medium-high, until: golden and just tender, to: plate}
  - {do: layer, add: soft, meanwhile: true, until: {any canned_tomato: thick and jammy, any tomato: collapsing, default: tender and lightly browned}}
  - {do: layer, add: ham, until: golden}
  - {do: layer, add: [garlic, nuts], level: medium-low, minutes: 2-3, finish: false, how: stirring, until: pale gold, join: true}
  - {do: layer, from: pasta_pot, minutes: {by: veg, zucchini, yellow squash, fennel: 2, default: 4}, finish: false, say: "Stir in {paprika,spice}. Add {veg,beans,salt} and toss over medium-high heat until glossy and catching at the edges, {time}."}
  - {do: serve, before: "[Sprinkle with {vinegar}.]", add: [cheese, fresh]}
