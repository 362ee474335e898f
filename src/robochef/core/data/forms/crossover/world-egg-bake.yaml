extends: world-saute
family: eggs
title: "[{cuisine}-Style ][{mince,meat,seafood,ready,beans,veg,soft,greens,cured} ][{crust:if}Quiche|Frittata]"
courses: [breakfast, main]
pan: [dish, 7-by-11-inch]
sides: [side-salad]
slots:
  oil: {amount: 2 tbsp}
  seafood: {reject: [_odd_seafood, lobster tail, any bivalve]}
  veg: {cut: {any small_veg: "", default: diced}, amount: 300 g}
  crust: {accept: [pie crust], optional: 0, amount: 1, quiet: true}
  egg: {pick: [egg], exact: true, star: true, quiet: true, amount: {by: crust, none: 8, default: 4}}
  milk: {pick: {by: cuisine, thai, vietnamese, caribbean: [coconut milk], default: [milk]}, room: 0, amount: {by: crust, none: 1/3 cup, default: 3/4 cup}}
  acid: null
  late: null
  in_eggs: {pick: {by: cuisine, japanese: [miso], british: [english mustard], french: [dijon mustard], cajun: [hot sauce], moroccan: [preserved lemon]},
            optional: 1, room: 0, amount: {miso, dijon mustard: 1 tbsp, preserved lemon: 25 g, default: 2 tsp}}
steps:
  - {do: blind_bake, when: crust, say: "Fit {add} into {vessel}, prick it all over and bake until dry and pale gold, {time}.", add: crust, minutes: 15}
  - part: world-base
  - part: world-filling
  - part: world-last
  - {do: whisk, in: bowl, add: [egg, milk, in_eggs, salt]}
  - {do: do, in: pan, from: [main_pan, bowl], join: true, work: 3,
     say: "Spread the filling in [{crust:if}the crust|{vessel}, greased,] and pour the eggs over it.[ Cover with {melting}.]"}
  - {do: bake, oven: 375, minutes: {by: crust, none: 22-26, default: 30-35}, until: puffed and just set in the middle}
  - {part: world-finish, before: Let it stand for 5 minutes.}
