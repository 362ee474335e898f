extends: world-saute
family: fried_rice
title: "[{cuisine}-Style ][{mince,meat,seafood,ready,beans,veg,soft,greens,cured} ][{egg:if}Egg ]Fried Rice"
courses: [main]
sides: []
salt: 0.7
slots:
  veg: {amount: 250 g}
  rice: {pick: [cooked rice], accept: [any cooked_grain], star: true, quiet: true, amount: 4 cup, prep: cold}
  egg: {pick: [egg], exact: true, optional: 0, amount: 3, prep: beaten, quiet: true}
  egg_oil: {as: cuisine_oil, when: egg, room: 0, amount: 2 tsp}
steps:
  - {do: fry, in: small_skillet, add: egg, fat: egg_oil, minutes: 2, how: stirring, until: just set, to: platter, say: "{start}Scramble {add} until {until}, {time}, and set aside."}
  - part: world-base
  - part: world-filling
  - {do: layer, add: rice, finish: false, minutes: 5, until: hot through and catching here and there,
     say: "Turn the heat to high, crumble in {add} and toss until {until}, {time}.[ Fold in {egg}.]"}
  - part: world-last
  - part: world-finish
