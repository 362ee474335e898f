family: toast
courses: [appetizer, side]
salt: 1.1
title: "Baked [{cheese,spice,woody}|Salt-and-Pepper] {base} Crisps"
slots:
  base: {pick: [pita, flour tortilla], accept: [any tortilla, flatbread, naan, wonton wrapper, baguette, bagel], star: true, amount: 225 g, cut: {baguette, bagel: very thinly sliced, pita: split and cut into wedges, default: cut into wedges}}
  butter: {as: melted_butter, accept: [_cooking_fat], amount: 1/4 cup, quiet: true}
  spice: {as: cuisine_rub, pick: ["za'atar", smoked paprika], optional: 0.8, count: 1}
  woody: {accept: [_cooking_herb, any zest, garlic, sesame seed], reject: [lavender], optional: 0, room: 2}
  cheese: {accept: [any hard_cheese, cheddar], optional: 0, amount: 45 g}
  dip: {accept: [salsa, guacamole, hummus, tzatziki, baba ghanoush, tapenade], optional: 0, amount: 1 cup}
steps:
  - {do: toss, work: 4, say: "Toss {base} with {butter,spice,woody,salt,pepper} in {vessel} until every piece is coated. Spread in one layer on two baking sheets[ and sprinkle with {cheese}]."}
  - {do: bake, oven: 375, minutes: 10-14, until: golden and dry, then: "Cool for 5 minutes, so that they snap[, and serve with {dip}]."}
