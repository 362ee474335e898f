family: rice_pudding
aka: [mango sticky rice, khao niao mamuang, xoi]
courses: [dessert]
cuisines: [thai, vietnamese]
title: "Coconut Sticky Rice with {fruit:plural}"
slots:
  rice: {pick: [sticky rice], star: true, amount: 1 cup, prep: rinsed until the water runs clear}
  fruit: {pick: [mango], accept: [banana, ripe jackfruit, peach, pineapple, lychee, papaya], star: true, amount: 450-500 g, cut: {lychee: halved, default: sliced}}
  milk: {pick: [coconut milk], star: true, quiet: true, amount: 1 can}
  sugar: {as: dessert_sugar, pick: [palm sugar], otherwise: [sugar], accept: [sugar], amount: 1/3 cup}
  salt: [salt, 1/2 tsp]
  leaf: {pick: [pandan leaf], accept: [lemongrass, lime leaf], optional: 0.4, amount: 1, prep: {pandan leaf: knotted, default: bruised}}
  top: {as: dessert_nut, pick: {by: cuisine, vietnamese: [peanut], default: [sesame seed]}}
steps:
  - {do: soak, add: rice, minutes: 60, water_is: hot}
  - {do: steam, add: rice, minutes: 25-30, until: translucent and tender, say: "Spread {add} in {vessel} lined with a damp cloth, cover and steam over boiling water until {until}, {time}."}
  - {do: melt, add: [milk, sugar, salt, leaf], minutes: 4, meanwhile: true, say: "Meanwhile, warm {add} in {vessel} until {sugar:ref} dissolves; don't let it boil.[ Take out {leaf:ref}.]"}
  - {do: rest, in: bowl, from: [steamer, small_saucepan], minutes: 20, say: "Tip the hot {rice:bare} into {vessel}, stir in two-thirds of the sauce, cover and leave for {time:exact} to drink it up."}
  - {do: serve, say: "Serve just warm with {fruit}, the rest of the sauce spooned over[ and {top} on top]."}
