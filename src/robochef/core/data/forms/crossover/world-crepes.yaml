extends: world-saute
family: pancakes
title: "[{cuisine}-Style ]Filled Crepes[ with {mince,meat,seafood,ready,beans,veg,soft,greens,cured}]"
courses: [main]
sides: []
slots:
  oil: {amount: 2 tbsp}
  meat: {optional: 1, cut: diced}
  veg: {optional: 0, cut: {any small_veg: "", default: diced}}
  batter: {pick: {by: cuisine, french: [buckwheat flour], indian: [chickpea flour], vietnamese, thai: [rice flour], default: [flour]}, room: 0, amount: 1 cup}
  egg: {pick: [egg], room: 0, amount: 2}
  milk: {pick: {by: cuisine, thai, vietnamese, caribbean: [light coconut milk], default: [milk]}, room: 0, amount: 1 1/3 cup}
  crepe_oil: {as: cuisine_oil, room: 0, amount: 1 tbsp}
steps:
  - {do: whisk, in: jug, add: [batter, egg, milk, salt], until: smooth, then: Leave the batter to rest while you make the filling.}
  - part: world-base
  - part: world-filling
  - part: world-last
  - {do: fry, in: small_skillet, from: jug, add: batter, minutes: 16, finish: false,
     say: "Brush {vessel} with a little of {crepe_oil} and set it over medium heat. Swirl in 1/4 cup of the batter and cook for 1 minute a side. Repeat to make {8} crepes."}
  - {part: world-finish, splash: Sprinkle with, before: Roll the filling in the crepes.}
