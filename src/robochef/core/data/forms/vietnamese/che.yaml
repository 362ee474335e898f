family: rice_pudding
aka: [che chuoi, che trai cay, tapioca pudding]
courses: [dessert]
cuisines: [vietnamese]
title: "Vietnamese {fruit,cooked} Tapioca Pudding"
salt: 0.15
slots:
  cooked: {accept: [corn, sweet potato, taro, pumpkin, kabocha squash, plantain], optional: 0, star: true, amount: 250 g, cut: {corn: "", default: cut into 1/2-inch dice}}
  fruit: {pick: [banana, mango, lychee], accept: [_soft_fruit, any melon, avocado, pear, asian pear, orange, mandarin], reject: [pomegranate, red currant],
      optional: {by: cooked, none: 1}, room: 3, star: true, amount: 340 g, cut: {blueberry, raspberry, blackberry, crushed pineapple, passion fruit: "", default: diced}}
  pearls: {pick: [tapioca pearl], star: true, quiet: true, amount: 1/2 cup}
  water: [water, 2 1/2 cup]
  leaf: {pick: [pandan leaf], accept: [lemongrass, ginger], optional: 0.6, amount: {pandan leaf, lemongrass: 1, ginger: 15 g},
      prep: {pandan leaf: knotted, lemongrass: bruised, ginger: sliced}}
  coconut: {pick: [coconut milk], amount: 1 can, quiet: true}
  sweet: {pick: [condensed milk], otherwise: [sugar], accept: [sugar, palm sugar, honey], reject: [powdered sugar], amount: {any canned_milk: 1/3 cup, default: 1/4 cup}, quiet: true}
  salt: pinch_of_salt
  vanilla: {accept: [vanilla extract], optional: 0, amount: 1 tsp}
  topping: {pick: [peanut, sesame seed], accept: [any coconut, cashew, mint], optional: 1, exact: true, count: 2, each: true, amount: {sesame seed: 2 tsp, default: 3 tbsp}}
steps:
  - {do: simmer, in: saucepan, add: [water, leaf, pearls, cooked], minutes: 12, until: "{pearls:ref} {pearls:is} almost clear[ and {cooked:ref} {cooked:is} tender]",
     say: "Bring {water,leaf} to a boil in {vessel}. Add {pearls,cooked} and simmer, stirring often, until {until}, {time}."}
  - {do: reduce, add: [coconut, sweet, salt], finish: false, minutes: 4-5, until: creamy,
     then: "Take off the heat[, discard {leaf:ref}][, stir in {vanilla}] and cool for 15 minutes; it thickens as it stands.", work: 15}
  - {do: serve, say: "Ladle into glasses[ and top with {fruit,topping}]. Serve warm, or chill first."}
