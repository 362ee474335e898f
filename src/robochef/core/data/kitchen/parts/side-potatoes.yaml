# Potatoes or another root, boiled and buttered, beside the dish.
start: first
vessels: {root_pot: [a saucepan, the saucepan]}
slots:
  side_root: {accept: [_hard_vegetable], reject: [_odd_vegetable, daikon], room: 2, amount: 680 g}
  root_fat: {as: butter, pick: {by: cuisine, italian, greek, spanish, moroccan, middle_eastern: [olive oil], default: [butter]}, room: 0}
steps:
  - {do: boil, in: root_pot, later: side_root, unattended: true, until: tender, opening: null,
     say: "[{opening} cover|Cover] {add} with well-salted water in {vessel}, bring to a boil and simmer[ until {until}, {time}| for {time}].",
     then: "Drain, crush lightly with {root_fat} and cover to keep warm."}
