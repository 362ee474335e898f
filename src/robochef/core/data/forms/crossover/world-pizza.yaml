extends: world-stew
family: pizza
title: "[{cuisine}-Style ][{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ]Pizza"
sides: []
vessels: {main_pan: [a large deep skillet with a lid, the skillet]}
salt: 0.7
slots:
  seafood: {reject: [_odd_seafood, lobster tail, any bivalve], size: large}
  slow: null
  lentil: null
  stock: null
  tomato: {optional: 1, amount: 250 g}
  cream: {optional: 0, room: 0}
  oil: {amount: 2 tbsp}
  meat: {amount: 250 g}
  soft: {amount: 150 g}
  veg: {optional: 0, amount: 150 g}
  dough: {pick: [pizza dough], star: true, amount: 500 g, prep: at room temperature, quiet: true}
  melting: {optional: 1, amount: 200 g}
steps:
  - part: world-base
  - part: world-filling
  - part: world-last
  - {do: do, in: sheet, from: main_pan, add: dough, work: 10,
     say: "Let the topping cool a little. Stretch {add} thinly over {vessel} lined with parchment paper, spread the topping almost to the edge[ and cover with {melting}]."}
  - {do: bake, oven: 450, minutes: 14-16, how: on the lowest rack, until: the crust is crisp and deep golden}
  - {part: world-finish, splash: Sprinkle with, how: in slices}
