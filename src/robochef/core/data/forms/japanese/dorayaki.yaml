family: pancakes
courses: [dessert, snack]
cuisines: [japanese]
title: "[{tea} ]Dorayaki[ with {fruit,chips:plural}]"
makes: "{8} filled cakes"
serves: 8
baking: true
slots:
  eggs: {pick: [egg], exact: true, amount: 3, quiet: true}
  sugar: {as: dessert_sugar, amount: 1/2 cup}
  honey: {pick: [honey], accept: [maple syrup], optional: 1, amount: 1 tbsp}
  mirin: {as: mirin, amount: 1 tbsp}
  soy: {as: soy_sauce, optional: 1, amount: 1/2 tsp}
  flour: {as: fine_flour, accept: [cake flour, baking mix, pancake mix], quiet: true, amount: 1 1/4 cup}
  lift: {pick: [baking powder], when: "not flour = baking mix, pancake mix", amount: 1 tsp}
  color: {accept: [yellow food coloring], optional: 0, amount: 1/8 tsp, quiet: true}
  tea: {pick: [matcha], accept: [cocoa powder], optional: 0.5, amount: {matcha: 2 tsp, default: 1 tbsp}}
  water: [water, 3 tbsp]
  oil: {as: neutral_oil, amount: 2 tsp}
  paste: {pick: [sweet red bean paste], accept: [chestnut puree, chocolate-hazelnut spread], star: true, amount: 1 cup, quiet: true}
  fruit: {accept: [strawberry, raspberry, blueberry, blackberry, banana, peach, nectarine, apricot, cherry, mango, persimmon, mandarin, kiwi, pear, fig, chestnut], optional: 0,
      room: 2, star: true, amount: 115 g, cut: {raspberry, blueberry, blackberry: "", default: thinly sliced}}
  chips: {accept: [any chocolate, walnut], optional: 0, star: true, amount: 45 g, cut: {chocolate chip, white chocolate chip: "", default: finely chopped}}
  cream: {accept: [whipped cream, mascarpone, cream cheese], optional: 0, amount: 1/2 cup}
steps:
  - {do: whisk, in: bowl, add: [eggs, sugar, honey, mirin, soy, color], minutes: 2, until: pale and foamy}
  - {do: whisk, in: bowl, add: [flour, lift, tea], until: smooth, work: 15,
     then: "Rest for 15 minutes, then stir in {water}, so that the batter falls from the whisk in a ribbon."}
  - {do: fry, in: nonstick, from: bowl, finish: false, minutes: 3, work: 12,
     say: "Set {vessel} over medium-low heat and wipe it with a film of {oil}. Pour in 2 tablespoons of batter for each round and cook until bubbles burst on top, about 2 minutes, then flip and cook for 30 seconds. Make {16}, keeping them under a damp towel."}
  - {do: serve, say: "Sandwich in pairs with {paste,fruit,chips,cream}, mounded in the middle, and press the edges together."}
