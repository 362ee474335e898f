# Potatoes or another root, boiled and buttered, beside the dish.
start: first
vessels: {root_pot: [a saucepan, the saucepan]}
slots:
  side_root: {accept: [_hard_vegetable], reject: [_odd_vegetable, daikon], room: 2, amount: 700 g}
  root_fat: {as: butter, room: 0}
steps:
  - {do: boil, in: root_pot, later: side_root, unattended: true, until: tender, then: "Drain, toss with {root_fat} and keep covered."}
