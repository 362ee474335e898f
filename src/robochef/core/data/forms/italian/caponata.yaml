family: vegetables
aka: [agrodolce, sicilian vegetables, peperonata]
means: {peperonata: [bell pepper]}
courses: [appetizer, side]
cuisines: [italian]
title: "{vinegar,brine:if}Sicilian {veg} Caponata"
salt: 0.7
slots:
  veg: {pick: [eggplant], accept: [zucchini, yellow squash, bell pepper, cauliflower, fennel, butternut squash, pumpkin, carrot, sweet potato, any mushroom, brussels sprout], reject: [enoki], room: 3, star: true, amount: 680 g,
        cut: {cauliflower: cut into small florets, any mushroom, brussels sprout: quartered, default: cut into 3/4-inch cubes}}
  roast_oil: {as: med_oil, amount: {by: veg, eggplant: 1/4 cup, default: 2 tbsp}}
  oil: {as: med_oil, room: 0, amount: 2 tbsp}
  onion: {as: med_onion, pick: [red onion], cut: chopped}
  celery: {pick: [celery], optional: 1, amount: 2, cut: sliced, quiet: true}
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  spice: {as: med_chile, accept: [any chile_powder, any fresh_chile, cinnamon, dried oregano, thyme, anchovy, cocoa powder], room: 2, each: true, amount: 0.6 dose}
  tomato: {as: med_tomato, optional: 1, amount: 280 g}
  brine: {pick: [green olive, caper], accept: [olive, artichoke heart], optional: 1, count: 2, room: 3, each: true, amount: {caper: 1 1/2 tbsp, default: 1/3 cup}, quiet: true}
  fruit: {pick: [golden raisin], accept: [raisin, currant, dried fig, dried apricot], optional: 0.7, amount: 3 tbsp, quiet: true}
  vinegar: {pick: [red wine vinegar], accept: [balsamic vinegar, white wine vinegar, cider vinegar], otherwise: [lemon juice], amount: 2 1/2 tbsp, quiet: true}
  sugar: {as: cooks_sugar, amount: 1 tbsp}
  nuts: {as: med_nuts, pick: [pine nut], optional: 1}
  fresh: {as: med_fresh, pick: [basil, mint]}
  cheese: {accept: [ricotta, burrata, goat cheese, ricotta salata], optional: 0, amount: 115 g}
  bread: {as: crusty_bread, pick: [ciabatta], optional: {by: course, appetizer: 1}, prep: sliced and toasted}
  salt: {as: salt, amount: 1/2 tsp}
steps:
  - {do: roast, later: veg, with: [roast_oil, salt], how: turning once, until: golden and tender, unattended: true}
  - {do: layer_sweat, add: [onion, celery], minutes: 8}
  - {do: layer_bloom, add: [garlic, spice]}
  - {do: layer_simmer, add: [tomato, brine, fruit, vinegar, sugar], minutes: 8, finish: false, until: jammy}
  - {do: rest, in: main_pan, from: sheet, minutes: 30, say: "Fold in {veg}, take off the heat and leave for {time:exact} for the sweet and sour to settle."}
  - {do: serve, add: [cheese, nuts, fresh], how: at room temperature, with: bread}
