extends: world-hand-pies
family: dumplings
title: "[{cuisine}-Style ][{mince,meat,seafood,ready,beans,veg,soft,greens,cured} ]Dumplings"
slots:
  pastry: {pick: [dumpling wrapper], accept: [wonton wrapper], amount: 28}
  egg: null
  pan_oil: {as: cuisine_oil, room: 0, amount: 2 tbsp}
steps:
  - part: world-base
  - part: world-filling
  - part: world-last
  - {do: cool, in: main_pan, minutes: 20, join: true, afterward: mash or chop the filling so that it holds together}
  - part: world-dip
  - {do: do, in: board, from: main_pan, add: pastry, work: 25,
     say: "Lay out {add} and put 2 teaspoons of filling on each. Wet the edges, fold over and pinch shut."}
  - {do: fry, in: nonstick, from: board, add: pastry, fat: pan_oil, minutes: 8, finish: false, work: 8,
     say: "Heat {fat} in {vessel} over medium heat. A panful at a time, fry the dumplings until golden underneath, about 2 minutes. Pour in water to a depth of 1/4 inch, cover and steam for 5 minutes, then uncover and let them crisp again."}
  - {do: serve, in: table, say: Serve hot with the sauce.}
