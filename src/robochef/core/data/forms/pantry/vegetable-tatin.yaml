family: savory_pie
aka: [savory tatin]
courses: [main]
salt: 0.5
title: "Caramelized {veg} Tarte Tatin"
vessels: {main_pan: [a 10-inch ovenproof skillet, the skillet]}
slots:
  veg:
    pick: [shallot, carrot, red onion, cherry tomato]
    accept: [onion, red onion, sweet onion, shallot, leek, carrot, baby carrot, parsnip, beet, turnip, celery root, sweet potato, butternut squash, pumpkin, acorn squash, delicata squash, kabocha squash,
             fennel, endive, any tomato, bell pepper, eggplant]
    star: true
    room: 2
    amount: {endive, cherry tomato, shallot: 680 g, default: 800 g}
    cut: {cherry tomato, baby carrot: "", shallot, endive: halved, any tomato: halved and seeded, leek: cut into 1-inch rounds, any onion, fennel: cut into 1-inch wedges, bell pepper: cut into wide strips, default: sliced 1/2 inch thick}
  flour: {pick: [flour], accept: [any flour], exact: true, quiet: true, amount: 1 1/4 cup}
  dough_salt: {pick: [salt], room: 0, amount: 1/4 tsp}
  butter: {as: cold_butter, amount: 7 tbsp, quiet: true}
  water: {pick: [water], room: 0, amount: 3 tbsp}
  oil: {as: olive_oil, quiet: true, amount: {by: veg, eggplant: 1/4 cup, default: 2 tbsp}}
  sugar: {pick: [sugar], accept: [brown sugar, honey, maple syrup], amount: {by: acid, none: 1 tbsp, default: 2 tbsp}, quiet: true}
  acid: {pick: [balsamic vinegar, sherry vinegar], accept: [any vinegar, white wine, red wine, sherry, port, orange juice], optional: 1, amount: {any vinegar: 1 1/2 tbsp, default: 1/4 cup}}
  woody: {pick: [thyme], accept: [_cooking_herb, bay leaf, garlic, ginger], reject: [lavender], optional: 0.9, room: 2}
  spice: {accept: [cumin, cumin seed, ground coriander, coriander seed, fennel seed, caraway seed, smoked paprika, red pepper flake, harissa, miso, tomato paste, dijon mustard], optional: 0, room: 2}
  cheese: {pick: [goat cheese], accept: [any crumbly_cheese, any hard_cheese], optional: 0.9, amount: 60 g}
  garnish: {accept: [any soft_herb, walnut, hazelnut, pine nut, olive], optional: 0, room: 2}
  pepper: {as: pepper, amount: 3/4 tsp}
steps:
  - {do: rub_in, with: [flour, dough_salt], add: butter, then: "Stir in {water}, pat out and fold in thirds twice."}
  - {do: chill, minutes: 30, join: true, say: "Wrap and refrigerate for at least 30 minutes."}
  - {do: layer, add: veg, level: medium-high, finish: false, minutes: {any tomato: 8-10, default: 12-15}, how: in two batches if need be,
     until: {any tomato: collapsing and the juices have boiled away, default: well browned and starting to soften}}
  - {do: layer, finish: false, minutes: 5, join: true,
     say: "Turn the heat to medium-low. Add {sugar,acid,woody,spice,salt,pepper} and turn gently until glazed and sticky, {time}.[ Discard {woody:=bay leaf:ref}.] Pack everything into a tight, even layer and cool for 10 minutes."}
  - {do: bake, in: main_pan, from: bowl, oven: 400, minutes: 30-35, work: 15, until: the crust is deep golden and the juices bubble,
     before: "Roll the dough into a round a little wider than the skillet, lay it on top, tuck in the edge and cut three slits."}
  - {do: serve, minutes: 5, say: "Let it settle for 5 minutes. Wearing oven mitts, invert onto a plate[, scatter with {cheese,garnish}] and serve warm, in wedges."}
