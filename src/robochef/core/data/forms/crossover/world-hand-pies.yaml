extends: world-wraps
family: savory_pie
title: "[{cuisine}-Style ][{mince,meat,seafood,ready,beans,veg,soft,greens,cured} ]Hand Pies"
sides: [side-potatoes]
slots:
  meat: {cut: finely diced}
  soft: {cut: finely chopped}
  rice: null
  roots: null
  bread: null
  salad: {optional: 0, room: 0}
  pastry: {pick: [puff pastry], accept: [pie crust], star: true, quiet: true, amount: 2}
  egg: {pick: [egg], exact: true, optional: 1, room: 0, amount: 1, prep: beaten}
steps:
  - part: world-base
  - part: world-filling
  - part: world-last
  - {do: cool, in: main_pan, minutes: 20, join: true}
  - {do: do, in: sheet, from: main_pan, add: pastry, work: 15,
     say: "Roll out {add} and cut into {8} squares. Spoon the filling onto one half of each, fold over and seal with a fork. Set on {vessel} lined with parchment paper[, brush with {egg}] and prick the tops."}
  - {do: bake, oven: 400, minutes: 22-25, until: deep golden}
  - part: world-dip
  - {do: serve, in: table, join: true, say: Serve with the hot pies.}
