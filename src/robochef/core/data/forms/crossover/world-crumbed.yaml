extends: world-sear
family: breaded
title: "[{cuisine}-Style ]Crispy {portion:plural}[{bun:if} Burgers][ with {roots,veg,salad:1}]"
slots:
  portion:
    accept: [any poultry_cut, any chop, any white_fish, salmon, shrimp, cube steak, tofu, paneer, halloumi, eggplant, zucchini, green tomato, cauliflower, portobello]
    reject: [duck breast, lamb chop, gammon steak]
    amount: {any tofu, any frying_cheese, any tender_veg, any firm_veg, any mushroom: 450 g, default: 600 g}
    cut: {chicken tender, shrimp, cube steak: "", any white_fish, salmon: cut into portions, cauliflower: cut into small florets,
          any tofu, any frying_cheese, any tender_veg, portobello: cut into 1/2-inch slices, default: sliced and pounded 1/2 inch thick}
    size: {any white_fish, any chop: 1.2, eggplant, any tofu, cauliflower: 0.7, default: 1}
  bun: {room: 1}
  coating: {accept: [any nut, sesame seed, any coconut], optional: 0, amount: 1/2 cup, cut: {any nut: finely chopped}}
  topping: {accept: [olive, pickle]}
  flour: {pick: [flour], otherwise: [rice flour], room: 0, amount: 1/3 cup}
  egg: {pick: [egg], exact: true, otherwise: [oat milk, rice milk], room: 0, amount: {egg: 2, default: 1/2 cup}, prep: {egg: beaten}}
  crumbs: {pick: {by: cuisine, cajun: [cornmeal], chinese, japanese, korean, thai, vietnamese, american: [panko], default: [breadcrumb]}, room: 0, amount: 1 1/4 cup}
  pan_oil: {as: neutral_oil, room: 0, amount: 1/2 cup}
  rub_salt: {}
  rub_oil: {amount: 2 tsp}
steps:
  - part: world-rub
  - {do: marinate, in: rub_bowl, add: portion, join: true, minutes: 15, unattended: true, say: "Add {add}, turn to coat and leave for {time:exact}."}
  - part: world-dip
  - part: world-trimmings
  - {do: do, in: rub_bowl, work: 8,
     say: "Set out {flour}, {egg} and {crumbs}[, mixed with {coating},] in three shallow dishes. Coat {portion:ref} in each in turn, pressing the last on firmly."}
  - {do: sear, in: deep_skillet, from: rub_bowl, fat: pan_oil, add: portion, to: rack, work: 6,
     say: "Heat {fat} in a heavy frying pan over medium-high heat. Fry {add} in batches for {time:half} a side, until {until}. Drain on {vessel:to}.",
     until: {any poultry_cut: deep golden and cooked through (165°F), any chop, any steak, any white_fish, salmon: deep golden and cooked through (145°F), default: deep golden and crisp}}
  - part: world-plate
