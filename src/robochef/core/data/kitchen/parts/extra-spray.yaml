# Cooking spray, to keep the dish from sticking.
start: first
served: ""
slots:
  extra_spray: {as: seed_spray}
steps:
  - {do: do, in: table, add: extra_spray, say: "Lightly coat your pan with {add}."}
