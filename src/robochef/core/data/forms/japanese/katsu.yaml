family: breaded
aka: [tonkatsu, chicken katsu, pork katsu, ebi fry, japanese cutlet]
means: {tonkatsu: [pork], ebi fry: [shrimp]}
courses: [main]
cuisines: [japanese]
title: "[{protein:=beef:if}Beef|{protein}] Katsu"
sides: [side-vegetable]
slots:
  protein:
    pick: [pork chop, chicken breast, chicken thigh]
    otherwise: [tofu, eggplant]
    accept: [any poultry_cut, any chop, sirloin steak, strip steak, any white_fish, salmon, shrimp, scallop, tofu, eggplant, zucchini, portobello]
    reject: [duck breast, lamb chop, gammon steak, smoked haddock, _imitation]
    exact: true
    star: true
    quiet: true
    amount: {tofu, any tender_veg, any mushroom, any shellfish: 450 g, default: 600 g}
    cut: {chicken tender, any shellfish, portobello: "", any white_fish, salmon: cut into portions, tofu, any tender_veg: cut into 1/2-inch slices,
          pork chop: boned and pounded 1/2 inch thick, default: sliced and pounded 1/2 inch thick}
    size: {any white_fish, any chop: 1.2, eggplant, tofu: 0.7, default: 1}
  flour: {pick: [flour], accept: [cornstarch, potato starch], amount: 1/3 cup}
  egg: {pick: [egg], exact: true, otherwise: [oat milk, rice milk], amount: {egg: 2, default: 1/2 cup}, prep: {egg: beaten}}
  crumbs: {pick: [panko], accept: [breadcrumb, fresh breadcrumb], star: true, amount: 2 cup}
  crust: {accept: [sesame seed, black sesame seed, curry powder, garlic powder, furikake], optional: 0, amount: {any seed: 3 tbsp, default: 1 dose}}
  oil: {as: neutral_oil, accept: [any oil], reject: [olive oil], amount: 3/4 cup, prep: for frying}
  ketchup: {pick: [ketchup], accept: [tonkatsu sauce], amount: 1/4 cup, quiet: true}
  tang: {pick: [worcestershire sauce], optional: {by: ketchup, ketchup: 1}, amount: 1 1/2 tbsp}
  soy: {as: soy_sauce, accept: [oyster sauce, miso], optional: 1, amount: 2 tsp}
  sweet: {as: mirin, accept: [sugar, honey], otherwise: [sugar], amount: {mirin: 1 tbsp, default: 1 tsp}}
  extra: {accept: [any mustard, ginger, garlic, sriracha], optional: 0, amount: 1 tsp, quiet: true}
  cabbage: {pick: [cabbage], accept: [any cabbage, lettuce, daikon, cucumber], optional: 1, room: 2, amount: 280 g, cut: very finely shredded}
  lemon: {pick: [lemon], accept: [lime], optional: 1, amount: 1, cut: cut into wedges, quiet: true}
  salt: {as: salt, amount: 1/2 tsp}
steps:
  - part: rice
  - {do: whisk, add: [ketchup, tang, soy, sweet, extra], say: "For the sauce, whisk {add} together in {vessel}."}
  - {do: soak, in: bowl, add: cabbage, minutes: 5, meanwhile: true, say: "Crisp {add} in very cold water for {time:exact}, then drain well."}
  - {do: season, add: protein, work: 8,
     then: "Coat each piece in {flour}, then {egg}, then {crumbs}[ mixed with {crust}], pressing firmly."}
  - {do: sear, in: skillet, from: board, fat: oil, add: protein, to: rack, work: 6,
     say: "Heat {fat} in {vessel} over medium-high heat until a crumb sizzles at once. Fry {add} in batches for {time:half} a side, until {until}. Drain on {vessel:to}.",
     until: {tofu, any tender_veg, any mushroom: deep golden and crisp, any chop, any steak, any white_fish, salmon: deep golden and 145°F inside, any shellfish: golden and opaque,
             default: deep golden and cooked through (165°F)}}
  - {do: serve, in: table, say: "[Cut {protein:ref:=any poultry_cut, any chop, any steak} into strips. ]Drizzle with the sauce and serve at once[ with {grain,cabbage,lemon}]."}
