family: toast
aka: [toasts, toast, bruschetta, tartine, canapes]
courses: [appetizer]
cuisines: [plain, italian, french, spanish, greek, british, american, middle_eastern]
title: "{warm,cold,fruit,ready,spread,cheese:if}[{sugar:if}Caramelized ][{warm,cold,fruit:1}[ and {spread:!any mayonnaise, any butter}| and {ready,cheese,fresh:1}]|{ready,spread,cheese}] [{bread:=baguette, ciabatta:if}Crostini|Toasts]"
serves: 8
slots:
  bread:
    pick: [baguette, ciabatta]
    accept: [any bread, english muffin, bagel]
    reject: [raisin bread, garlic bread, cornbread]
    amount: 280 g
    cut: {baguette, ciabatta: cut into 1/2-inch slices}
    quiet: true
  ready:
    accept: [prosciutto, ham, salami, roast beef, smoked salmon, smoked trout, smoked mackerel, sardine, crab, cooked shrimp, anchovy, cooked bacon]
    optional: 0
    star: true
    amount: {anchovy: 30 g, any cooked_shellfish: 225 g, default: 115 g}
    cut: {any deli: torn, cooked shrimp: chopped}
  fruit:
    pick: [fig, peach, pear, strawberry]
    accept: [banana, any stone_fruit, apple, pear, strawberry, blackberry, grape, date, dried fig, fig jam, apricot jam, onion marmalade, cranberry sauce, quince paste]
    optional: {by: ready, none: {by: cuisine, plain, italian, french, american: 0.25}}
    star: true
    amount: {any jam, any table_sauce, any dried_fruit: 1/3 cup, default: 225 g}
    cut: {any orchard_fruit, any stone_fruit, strawberry: thinly sliced, grape: halved}
  warm:
    pick: [cremini mushroom, zucchini, pea, red bell pepper]
    accept: [any mushroom, zucchini, bell pepper, eggplant, asparagus, pea, fava bean, leek, spinach, kale, chard, white bean, chickpea, butternut squash]
    when: not fruit
    optional: {by: ready, none: 0.5}
    room: 2
    star: true
    amount: {any canned_bean: 1 can, any small_veg, any cooking_leaf, any hardy_leaf: 225 g, default: 340 g}
    cut: {zucchini, bell pepper, eggplant, butternut squash: finely diced}
  cold:
    pick:
      by: ready
      any smoked_fish, any cooked_shellfish: [cucumber, avocado]
      default: {by: cuisine, plain, american: [tomato, avocado], british: [cucumber, radish], default: [tomato, roasted red pepper]}
    accept: [any tomato, avocado, cucumber, radish, roasted red pepper, artichoke heart, cooked beet]
    when: [not fruit, not warm]
    optional: 1
    room: 2
    star: true
    amount: {any jarred_veg, radish: 200 g, cucumber: 200 g, default: 340 g}
    cut: diced
  spread:
    pick:
      by: ready
      any smoked_fish: [cream cheese]
      default:
        by: cuisine
        italian: [ricotta]
        french: [goat cheese, brie]
        greek: [greek yogurt]
        spanish: []
        middle_eastern: [labneh, hummus]
        british: [cream cheese]
        default: [ricotta, goat cheese]
    accept: [any soft_cheese, goat cheese, hummus, pesto, tapenade, creme fraiche, any mayonnaise, yogurt]
    reject: [khoya, flavored yogurt]
    exact: true
    optional: {by: cold, any tomato, avocado: 0.3, default: 1}
    star: true
    amount: {pesto, tapenade, any mayonnaise: 1/4 cup, default: 150 g}
    prep: {goat cheese, cream cheese: softened}
  oil: {as: olive_oil, amount: 1/4 cup, divided: true}
  sugar: {pick: [sugar], room: 0, when: "fruit = banana, apple", amount: 2 tbsp}
  butter: {as: butter, room: 0, when: sugar}
  garlic: {as: garlic, optional: {by: fruit, none: 1}, amount: 1}
  onion: {accept: [red onion, shallot], optional: 0, amount: {shallot: 1, scallion: 3, default: 55 g}, cut: finely chopped, quiet: true}
  herb:
    pick: {by: cuisine, greek: [dried oregano], spanish: [smoked paprika], middle_eastern: ["za'atar"], default: [thyme]}
    accept: [_cooking_herb, red pepper flake, cumin, sumac, any zest]
    reject: [lavender]
    optional: {by: cuisine, greek, spanish, middle_eastern: 1, default: {by: warm, none: 0, default: 1}}
    room: 2
    each: true
    amount: 0.5 dose
  acid:
    pick: {by: cuisine, spanish: [sherry vinegar], default: {by: cold, any tomato: [balsamic vinegar, red wine vinegar], default: [lemon juice]}}
    accept: [_acid]
    optional: {by: fruit, none: 1}
    amount: {by: cold, avocado: 2 tbsp, default: 2 tsp}
  brine: {as: cuisine_brine, accept: [olive, caper, sun-dried tomato], when: not fruit, amount: 0.6 dose}
  cheese:
    pick: {by: cuisine, greek: [feta], spanish: [manchego]}
    accept: [_cheese]
    optional: 1
    exact: true
    amount: 0.6 dose
    cut: {any hard_cheese: shaved}
  honey:
    pick: [honey, balsamic glaze]
    accept: [maple syrup, truffle oil]
    optional: {by: fruit, none, any jam: 0, default: 1}
    amount: {truffle oil: 1 tsp, default: 1 tbsp}
  crunch: {pick: [walnut, pistachio], accept: [any nut], optional: {by: fruit, none: 0, default: 0.7}, exact: true, amount: 3 tbsp}
  fresh:
    pick: {by: cuisine, italian: [basil], french, british: [chive], greek: [dill], middle_eastern: [mint], spanish: [parsley], default: [basil, chive]}
    accept: [any soft_herb, arugula, watercress]
    optional: 1
    room: 2
    amount: 0.6 dose
  pepper: {as: pepper, amount: 1/4 tsp, optional: {by: fruit, banana: 0, default: 1}}
  flakes: {pick: [salt], room: 0, optional: 1, when: sugar, amount: 1 pinch}
  salt: {as: salt, amount: {by: ready, none, any cooked_shellfish: {by: brine, none: {by: cheese, none: 1/2 tsp, default: 1/4 tsp}, default: 1/4 tsp}, default: 1/8 tsp}}
steps:
  - {do: bake, in: sheet, add: bread, oven: 400, minutes: 8-10, say: "Brush {add} with {oil}, lay on {vessel} and bake, turning once, until golden, {time}."}
  - {do: fry, in: skillet, fat: oil, add: onion, later: warm, when: warm, level: medium-high, meanwhile: true, until: {any mushroom: browned, default: tender},
     then: "[Add {garlic,herb} and stir for 1 minute. ]Season with {acid,brine,salt,pepper}."}
  - {do: fry, in: skillet, fat: butter, add: fruit, when: sugar, finish: false, minutes: 5, meanwhile: true,
     say: "{start}Add {add}, sprinkle with {sugar} and cook, turning once, until golden and sticky, {time}."}
  - {do: toss, in: medium_bowl, add: {by: ready, any cooked_shellfish: [cold, ready], default: [cold]}, when: cold, with: [onion, garlic, herb, acid, brine, oil, salt, pepper], meanwhile: true}
  - {do: do, in: platter, work: 4, say: "[Spread the toasts with {spread}[ and top with {warm,cold,fruit,ready}].|Top the toasts with {warm,cold,fruit,ready}.]"}
  - {do: serve, when: [not warm, not cold], say: "[Finish with {onion,cheese,crunch,fresh,herb,honey,pepper,flakes} and serve|Serve] at once."}
  - {do: serve, when: [not warm, cold], add: [cheese, crunch, fresh, honey], how: at once}
  - {do: serve, when: warm, add: [cheese, crunch, fresh, honey], how: at once}
