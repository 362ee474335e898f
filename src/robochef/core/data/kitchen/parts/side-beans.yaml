# Beans, warmed in oil, beside the dish.
vessels: {beans_pan: [a saucepan, the saucepan]}
slots:
  side_beans: {accept: [any canned_bean], amount: 2 can}
  beans_oil: {as: cuisine_oil, room: 0}
  beans_garlic: {pick: [garlic], optional: 1, amount: 1, room: 0}
steps:
  - {do: fry, in: beans_pan, fat: beans_oil, add: [side_beans, beans_garlic], how: with a splash of water, minutes: 5, until: hot and starting to turn creamy, meanwhile: true}
