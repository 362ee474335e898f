family: sandwich
aka: [grilled cheese, toastie, panini, toasted sandwich, tuna melt]
courses: [main]
cuisines: [plain, american, british, french, italian]
title: "[{filling,warm,cold} and {cheese:1}|{cheese}] Melts"
sides: [side-salad]
slots:
  bread:
    pick: [sourdough bread, country bread]
    accept: [any bread]
    reject: [raisin bread, garlic bread, cornbread, baguette, ciabatta, focaccia]
    amount: 8
    quiet: true
  cheese:
    pick: {by: cuisine, french: [gruyere], italian: [fontina, mozzarella], default: [cheddar, gruyere]}
    accept: [any melting_cheese, brie, camembert, taleggio, goat cheese, manchego]
    room: 2
    star: true
    amount: 140 g
    cut: {brie, camembert, taleggio, fresh mozzarella: sliced}
  cheese2: {accept: [any hard_cheese, blue cheese, feta, cream cheese], optional: 0, amount: 30 g}
  filling:
    pick: {by: cuisine, italian: [prosciutto], american: [tuna, ham, deli turkey], default: [ham]}
    accept: [any deli, any cooked_meat, tuna, crab, any cured, chorizo]
    optional: {by: cuisine, french: 1, default: 0.55}
    exact: true
    star: true
    amount: {tuna: 2 can, prosciutto, salami, pepperoni, chorizo: 70 g, any deli: 115 g, default: 170 g}
    cut: {any deli: thinly sliced, any cured: ""}
  warm:
    pick: [mushroom, onion, spinach]
    accept: [any mushroom, any onion, bell pepper, spinach, kale, zucchini, jalapeno]
    optional: {by: filling, none: 0.6}
    room: 2
    star: true
    amount: {jalapeno: 2, any cooking_leaf, any hardy_leaf: 140 g, default: 225 g}
    cut: {spinach: "", default: thinly sliced}
  cold:
    pick: {by: cuisine, italian: [tomato, roasted red pepper], default: [tomato, apple]}
    accept: [any tomato, apple, pear, fig, avocado, roasted red pepper, artichoke heart, sun-dried tomato, pickle, pickled jalapeno, sauerkraut, kimchi,
             caramelized onion, pineapple]
    optional: {by: warm, none: {by: filling, none: 1, default: 0.6}}
    room: 2
    star: true
    amount: {pickle, sun-dried tomato, pickled jalapeno: 1 dose, default: 170 g}
    cut: {kimchi: drained and chopped, sauerkraut: drained, caramelized onion: "", default: thinly sliced}
  oil: {as: olive_oil, amount: 1 tbsp, when: warm}
  sauce:
    pick: {by: cuisine, italian: [pesto], british: [english mustard, worcestershire sauce], default: [dijon mustard]}
    accept: [any mustard, any hot_sauce, gochujang, chutney, fig jam, cranberry sauce, barbecue sauce, honey, thousand island dressing, marinara sauce]
    optional: 1
    room: 2
    each: true
    amount: {any mustard, any hot_sauce, honey, worcestershire sauce, gochujang: 1 tbsp, default: 1/4 cup}
  mayo: {pick: [mayonnaise], optional: {by: filling, tuna, crab: 1}, amount: 1/4 cup}
  herb:
    pick: {by: cuisine, italian: [basil], french: [thyme]}
    accept: [any soft_herb, thyme, sage, rosemary, scallion, arugula, dried oregano]
    optional: 1
    room: 2
    amount: 0.6 dose
    each: true
  butter: {as: butter, amount: 3 tbsp, prep: {any butter: softened}}
  pepper: {as: pepper, amount: 1/4 tsp}
steps:
  - {do: render, in: skillet, add: filling, when: filling = any cured, how: turning once, to: plate}
  - {do: fry, in: skillet, fat: oil, later: warm, until: soft and any liquid has cooked away, to: plate, pace: 1.3}
  - {do: do, in: board, work: 5,
     say: "[Mash {filling:=tuna, crab} with {mayo}. ]Spread {butter} on one side of each slice of {bread}.[{filling:=tuna, crab:if}[ Turn over and spread with {sauce}.]| Turn over and spread with {sauce,mayo}.]"}
  - {do: do, work: 3,
     say: "Pile half of {cheese,cheese2} on half the slices[, then {filling,warm,cold,herb}]. Season with {pepper}, add the rest of {cheese:ref} and close, with {butter:ref} on the outside."}
  - {do: fry, in: skillet, from: board, finish: false, minutes: 8, work: 8,
     say: "Cook in {vessel} over medium-low heat, two at a time, pressing with a spatula, for {time:half} a side, until crisp and golden and {cheese:ref} has melted."}
  - {do: serve, say: "Let stand for 1 minute, then cut in half.", join: true}
