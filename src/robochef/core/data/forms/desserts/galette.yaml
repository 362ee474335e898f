family: pie
aka: [pie, fruit pie, tart, fruit tart, crostata, apple pie]
courses: [dessert]
cuisines: [plain, french, italian, american]
serves: 6
baking: true
title: {by: cuisine, italian: "{fruit} Crostata", default: "[{spice:seed:1} ]{fruit} Galette"}
sides: [side-cream]
slots:
  fruit:
    pick: [apple, pear, peach, plum, apricot, blueberry, cherry]
    accept: [_baking_fruit]
    reject: [_unbakeable_fruit, canned peach, canned pear]
    room: 2
    star: true
    amount: {any berry, any tart_fruit: 500 g, default: 600 g}
    cut: {any orchard_fruit: thinly sliced, strawberry: halved}
  dried: {accept: [any dried_fruit], optional: 0, amount: 1/4 cup}
  bought: {accept: [pie crust, puff pastry], optional: 0, amount: 1, quiet: true}
  sugar: {as: dessert_sugar, pick: {by: fruit, any orchard_fruit: [brown sugar], default: [sugar]}, otherwise: [sugar], amount: {by: fruit, any tart_fruit: 2/3 cup, default: 1/3 cup}}
  starch: {pick: [cornstarch], otherwise: [flour], accept: [tapioca starch], amount: {by: fruit, any berry, any tart_fruit: 2 tbsp, any stone_fruit: 1 1/2 tbsp, default: 2 tsp}}
  juice: {pick: [lemon juice], accept: [orange juice, lime juice, _dessert_spirit], optional: {by: fruit, any tart_fruit: 0, default: 1}, amount: 1 tbsp, quiet: true}
  spice: {as: warm_spice, pick: {by: fruit, apple: [cinnamon], pear: [cardamom, ground ginger], plum: [cinnamon, cardamom]}}
  zest: {as: sweet_zest, pick: {by: fruit, any berry: [lemon zest], any tart_fruit: [orange zest]}, amount: 1 tsp}
  vanilla: {as: plain_vanilla, optional: 0.6}
  essence: essence
  herb: {accept: [thyme, rosemary], optional: 0, amount: 1 tsp}
  base: {pick: [almond flour], accept: [hazelnut flour, almond paste, apricot jam, raspberry jam], optional: 0.4, amount: 3 tbsp, prep: {almond paste: crumbled}}
  wash: {pick: [egg, milk], accept: [cream], otherwise: [water], amount: {egg: 1, default: 1 tbsp}, prep: {egg: beaten}, quiet: true}
  top: {pick: [sugar], accept: [turbinado sugar], reject: [brown sugar], amount: 1 tbsp}
  nuts: {as: dessert_nut, optional: 0}
  syrup: {accept: [honey, maple syrup], optional: 0, amount: 1 tbsp}
steps:
  - {part: sweet-pastry, when: not bought}
  - {do: toss, in: second_bowl, add: [fruit, dried], with: [sugar, starch, juice, spice, zest, vanilla, essence, herb], say: "Toss {add} with {with} in a bowl."}
  - {do: do, in: sheet, from: pastry_bowl, work: 5, say: "Roll [{bought}|the dough] into a round 1/8 inch thick on parchment paper and slide it onto {vessel}."}
  - {do: do, from: second_bowl, work: 5,
     say: "[Spread {base} over the middle. ]Pile on {fruit:ref}, leaving a 2-inch border, and fold the border up in pleats. Brush it with {wash} and sprinkle with {top}."}
  - {do: bake, oven: 400, minutes: 38-45, until: the crust is deep golden and the filling bubbles in the center}
  - {do: cool, minutes: 20, then: "[Finish with {syrup,nuts}.]", join: true}
