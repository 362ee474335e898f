# Fresh fruit, sugared until it is juicy.
start: last
served: "topped with the sugared {add:bare}"
vessels: {fruit_bowl: [a bowl, the bowl]}
slots:
  extra_fruit: {accept: [any berry, any stone_fruit, mango, pineapple, kiwi, papaya, lychee, orange, mandarin], reject: [acai], room: 2, amount: 2 cup}
  fruit_sugar: {pick: [sugar], optional: 1, room: 0, amount: 1 1/2 tbsp}
  fruit_lemon: {pick: {by: extra_fruit, any tropical_fruit: [lime juice], default: [lemon juice]}, optional: 1, room: 0, amount: 2 tsp}
steps:
  - {do: toss, in: fruit_bowl, add: extra_fruit, with: [fruit_sugar, fruit_lemon], minutes: 10, meanwhile: true, then: "Leave until juicy, {time}."}
