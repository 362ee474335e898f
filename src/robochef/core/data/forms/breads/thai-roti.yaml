family: flatbread
aka: [banana roti, roti gluay, thai pancake]
courses: [bread, dessert, breakfast]
cuisines: [thai]
serves: 6
makes: "{6} roti"
baking: true
title: "Thai Street Roti with [{fruit,bits,savory:plural}|{drizzle}]"
slots:
  savory: {accept: [any melting_cheese, scallion, corn, ham], optional: 0, room: 2, each: true, amount: {scallion: 4, default: 115 g}, cut: {ham: diced}}
  fruit: {pick: [banana], accept: [mango, pineapple, apple, pear, peach, nectarine, plum, strawberry, blueberry, raspberry, blackberry, cherry, apricot], when: not savory, optional: 1, room: 2, star: true, amount: 350 g, cut: {blueberry, raspberry, blackberry, crushed pineapple: "", default: thinly sliced}}
  bits: {accept: [_mix_in], reject: [trail mix, banana chip], room: 2, star: true, when: not savory, optional: 0, amount: 1/2 cup}
  flour: {as: dough_flour, pick: [flour], amount: {by: grain, none: 2 cup, default: 1 3/4 cup}}
  grain: {accept: [whole wheat flour, any oats, cornmeal, semolina, _nutty_flour, chickpea flour, wheat germ, wheat bran, oat bran], optional: 0, amount: 1/4 cup}
  sugar: {as: dessert_sugar, accept: [honey], amount: 1 tbsp, quiet: true}
  salt: [salt, 1/2 tsp]
  eggs: {as: eggs, exact: true, optional: 1, amount: 1}
  milk: {pick: [water], accept: [any milk, any buttermilk, coconut milk], amount: {by: eggs, none: 2/3 cup, default: 1/2 cup}, quiet: true}
  oil: {as: neutral_oil, amount: 2 tbsp}
  butter: {as: butter, accept: [any butter, ghee, coconut oil], amount: 3 tbsp}
  spice: {as: warm_spice, optional: 0, when: not savory, amount: 0.5 dose}
  spread: {accept: [chocolate-hazelnut spread, peanut butter, jam, cream cheese], when: not savory, optional: 0, amount: 1/3 cup}
  drizzle: {pick: {by: savory, none: [condensed milk], default: [sweet chili sauce]}, otherwise: [sugar], accept: [honey, maple syrup, chocolate syrup, caramel sauce], amount: 1/4 cup}
  cocoa: {accept: [cocoa powder, powdered sugar], when: not savory, optional: 0, amount: 2 tsp}
steps:
  - {do: mix, add: [flour, grain, sugar, spice, salt], then: "Add {eggs,milk} and stir to a soft dough."}
  - {do: knead, join: true, minutes: 8}
  - {do: rest, minutes: 60, say: "Shape into {6} balls, coat them in {oil}, cover and rest for {time:exact}."}
  - {do: do, work: 15, say: "On the counter, press and stretch each into a sheet so thin that you can almost see through it. [Put a share of {spread,fruit,bits,savory} in the middle and fold|Fold] in the four sides to make a flat square."}
  - {do: fry, in: nonstick, from: bowl, finish: false, minutes: 6, work: 14, say: "Heat {vessel} over medium heat. Fry two at a time in a share of {butter} until crisp and spotted brown, about 3 minutes a side."}
  - {do: serve, say: "Cut into squares, finish with {drizzle,cocoa} and eat hot."}
