extends: brioche-loaf
aka: [beignet, doughnuts]
courses: [breakfast, dessert]
cuisines: [cajun]
serves: 8
makes: "{24} beignets"
title: "New Orleans [{puree} |{dry:=cocoa powder:if}Chocolate ]Beignets[ with {fruit,dip:plural}]"
slots:
  cheese: null
  herb: null
  extra: null
  milk: {pick: [evaporated milk], otherwise: [water], amount: {by: puree, none: 3/4 cup, default: 1/3 cup}}
  eggs: {amount: 1}
  butter: {amount: 3 tbsp}
  wash: null
  seeds: null
  fruit: {accept: [any berry, any stone_fruit, apple, pear, pineapple, mango], reject: [_unbakeable_fruit], optional: 0, room: 2, star: true, amount: 350 g, cut: {any berry, crushed pineapple: "", default: diced},
          prep: {apple, pear: "peeled, cored and finely diced"}}
  fruit_sugar: {pick: [sugar], when: fruit, room: 0, amount: 3 tbsp}
  dip: {accept: [chocolate sauce, caramel sauce, jam, lemon curd, dulce de leche], optional: 0, amount: 3/4 cup}
  oil: {pick: [vegetable oil], amount: 5 cup, prep: for frying}
  dust: {pick: [powdered sugar], amount: 3/4 cup}
steps:
  - {do: mix, add: [flour, grain, dry, yeast, spice, salt], then: "Add {milk,eggs,puree,sugar,zest,vanilla,butter} and stir to a soft dough."}
  - {do: knead, join: true, minutes: 5, until: just smooth}
  - {do: rise, join: true}
  - {do: reduce, in: saucepan, when: fruit, add: fruit, finish: false, minutes: {by: fruit, apple, pear: 15, default: 10}, meanwhile: true, say: "Meanwhile, cook {add} with {fruit_sugar} in {vessel} over medium heat, mashing, until saucy, {time}."}
  - {do: do, in: bowl, work: 5, say: "Roll the dough out 1/4 inch thick and cut it into {24} squares."}
  - {do: fry, in: dutch_oven, from: bowl, finish: false, minutes: 4, work: 20,
     say: "Heat {oil} to 360°F in {vessel}, no more than a third full. Fry a few at a time, turning once, until puffed and golden, 1 to 2 minutes a side. Drain on paper towels."}
  - {do: serve, say: "Bury them in {dust} and eat hot[, with {fruit,dip} for dipping]."}
