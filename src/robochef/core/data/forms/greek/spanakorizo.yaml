family: pilaf
aka: [spinach rice, greek rice, prasorizo, lahanorizo]
courses: [side, main]
cuisines: [greek]
title: "{lemon,fresh:if}Greek {lemon} {rice} with {veg,quick,greens,beans,cheese:plural}"
slots:
  rice: {pick: [rice], accept: [arborio rice, short-grain rice, basmati rice, orzo, bulgur], reject: [sticky rice, instant rice, black rice, red rice, brown rice], star: true, amount: 1 cup}
  veg: {accept: [leek, cabbage, zucchini, fennel, bell pepper, eggplant, carrot, any mushroom, green bean], reject: [red cabbage, enoki], optional: 0, room: 2, star: true, amount: 400 g,
        cut: {leek, cabbage, any mushroom: thinly sliced, default: cut small}}
  quick: {accept: [pea, fava bean, asparagus, broccoli, cauliflower, artichoke heart], optional: 0, room: 2, star: true, amount: {any small_veg: 1 1/2 cup, default: 280 g},
          cut: {broccoli, cauliflower: cut into small florets}, size: 1.3}
  greens: {as: med_greens, pick: [spinach], optional: {by: veg, none: {by: quick, none: 1}}, amount: {any hardy_leaf: 280 g, default: 450 g}}
  oil: {as: med_oil, amount: 1/4 cup}
  onion: med_onion
  scallions: {as: scallions, amount: 4, quiet: true}
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  spice: {as: med_herb, accept: [_cooking_herb, cumin, cinnamon, allspice, turmeric, paprika, red pepper flake], optional: 0, each: true, amount: {rosemary, sage: 1 tsp, any woody_herb: 2 tsp, default: 0.7 dose}}
  tomato: {as: med_tomato, optional: 0, amount: 200 g, quiet: false}
  stock: {pick: [vegetable stock], otherwise: [water], accept: [any stock], amount: {by: greens, any cooking_leaf: 1 3/4 cup, default: 2 cup}}
  beans: {pick: [chickpea], accept: [white bean, butter bean, black-eyed pea, canned lentil], optional: {by: course, main: 1}, amount: 1 can}
  lemon: {as: med_lemon, amount: 3 tbsp, quiet: true}
  fresh: {as: med_fresh, pick: {by: spice, any woody_herb: [parsley], default: [dill]}, amount: 1/3 cup}
  cheese: {pick: [feta], accept: [goat cheese, greek yogurt, olive], optional: 1, amount: 115 g}
steps:
  - {do: layer_sweat, add: [onion, scallions, veg], minutes: 8}
  - {do: layer_bloom, add: [garlic, spice]}
  - {do: layer, add: greens, minutes: 3, finish: false, join: true, say: "Add {add} by the handful and stir until wilted, {time}."}
  - {do: layer_simmer, add: [rice, stock, tomato, beans, salt, pepper], later: quick, minutes: 12, how: covered and stirring once or twice, until: "{rice:ref} is tender and still a little creamy"}
  - {do: rest, say: "Off the heat, stir in {lemon,fresh}, cover and leave for {time:exact}."}
  - {do: serve, add: cheese, join: true, say: "[Top with {add} and serve|Serve]."}
vessels: {main_pan: [a wide pot with a lid, the pot]}
