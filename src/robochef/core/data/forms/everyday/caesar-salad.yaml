family: salad
aka: [caesar, chicken caesar salad, chicken caesar]
means: {chicken caesar salad: [chicken], chicken caesar: [chicken]}
courses: [salad, side, main]
cuisines: [plain, american, italian]
title: "[{protein:1} ][{leaves:=kale} ]Caesar Salad"
salt: 0.8
slots:
  leaves:
    pick: [romaine]
    accept: [little gem lettuce, kale]
    star: true
    amount: {kale: 225 g, default: 450 g}
    cut: {kale: thinly sliced, default: torn}
    quiet: true
  protein:
    accept: [chicken breast, chicken thigh, shrimp]
    optional: 0
    star: true
    amount: 450 g
    cut: {chicken tender, chicken cutlet: "", chicken breast: halved into thin cutlets, default: ""}
  bread: {pick: [country bread], accept: [sourdough bread, baguette], amount: 115 g, cut: cut into 3/4-inch cubes, quiet: true}
  oil: {as: olive_oil, amount: 3 tbsp}
  searing_oil: {same: oil, when: protein, amount: 1 tbsp}
  mayonnaise: {pick: [mayonnaise], amount: 1/3 cup, quiet: true}
  anchovy: {pick: [anchovy], otherwise: [caper], optional: 1, amount: 12 g, cut: finely chopped, quiet: true}
  garlic: {pick: [garlic], optional: 1, amount: 3 g, quiet: true}
  lemon: {pick: [lemon juice], otherwise: [white wine vinegar], amount: 2 tbsp, quiet: true}
  mustard: {pick: [dijon mustard], optional: 1, amount: 1 tsp, quiet: true}
  cheese: {pick: [parmesan], accept: [pecorino], optional: 1, amount: 45 g, cut: shaved, quiet: true}
  extra: {accept: [avocado, cherry tomato, hard-boiled egg, cooked chicken], optional: 0, room: 2, amount: 225 g}
steps:
  - {do: toast, in: skillet, add: bread, fat: oil, minutes: 5-6, to: plate,
     say: "Fry {add} with {fat} in {vessel} over medium heat, turning often, until crisp and golden, {time}. Tip onto a plate."}
  - {do: sear, in: skillet, fat: searing_oil, add: protein, to: board, then: "[{protein:=any poultry_cut:if}Rest for 5 minutes, then slice.]"}
  - {do: whisk, in: bowl, add: [mayonnaise, anchovy, garlic, lemon, mustard, salt, pepper]}
  - {do: toss, add: [leaves, extra], work: 2, say: "Add {add} and toss until every leaf is coated."}
  - {do: serve, add: [protein, bread, cheese], how: at once}
