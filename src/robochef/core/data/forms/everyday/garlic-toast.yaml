family: toast
aka: [cheesy bread, cheese toast, herb toast, pull-apart garlic loaf]
courses: [side, appetizer, snack]
cuisines: [plain, american, italian, french, greek, cajun]
title: "[{cheese:1} and ][{garlic:1}-{herb,fresh:1}|{garlic,herb,fresh}|Golden] [{bread:=bagel, pita, english muffin} ]Toasts"
serves: 6
salt: 0.9
slots:
  bread:
    pick: [baguette, ciabatta]
    accept: [any bread, bagel, english muffin, pita, roll]
    reject: [raisin bread, garlic bread, cornbread, brioche, challah]
    star: true
    quiet: true
    amount: {bagel, english muffin, pita, roll: 3, default: 280 g}
    cut: {baguette, ciabatta: halved lengthwise, bagel, english muffin, roll, pita: split}
  butter: {as: butter, pick: {by: cuisine, greek, italian: [olive oil], default: [butter]}, accept: [any butter, olive oil, ghee, mayonnaise], room: 2, star: true, amount: 5 tbsp, prep: {any butter: softened}}
  garlic: {as: garlic, accept: [roasted garlic, garlic powder], star: true, amount: {garlic: 4, default: 1 dose}, cut: {garlic: grated}}
  herb: {pick: {by: cuisine, greek, italian: [dried oregano], french: [herbes de provence], cajun: [cajun seasoning]}, optional: 1, room: 3, each: true, amount: 0.7 dose,
         accept: [_cooking_herb, paprika, onion powder, red pepper flake, "za'atar", everything bagel seasoning], reject: [lavender]}
  punch: {accept: [pesto, anchovy, olive, sun-dried tomato, dijon mustard, jalapeno, lemon zest, cooked bacon], optional: 0, room: 2, each: true, amount: 0.6 dose, cut: {any pickle, cooked bacon: finely chopped}}
  fresh: {pick: [parsley], accept: [_european_herb], optional: 1, room: 2, amount: 3 tbsp, cut: finely chopped}
  cheese: {pick: {by: cuisine, greek: [feta], french: [gruyere], default: [parmesan, mozzarella]}, accept: [_cheese], optional: 0.7, exact: true, room: 2, star: true, amount: {any melting_cheese: 115 g, default: 45 g}}
steps:
  - {do: mix, in: small_bowl, add: [butter, garlic, herb, punch, fresh, salt], say: "Stir {add} together in {vessel}."}
  - {do: bake, in: sheet, from: small_bowl, add: bread, oven: 400, minutes: 10-12, work: 3,
     say: "Lay {add} cut side up on {vessel} and spread with the mixture, right to the edges.[ Scatter with {cheese}.] Bake until golden and crisp at the edges, {time}."}
  - {do: serve, say: "Cut into pieces and serve hot.", join: true}
