extends: world-stew
family: meatballs
title: "[{cuisine}-Style ]{ball} Balls in [{cream:=coconut milk:if}Coconut Sauce|{tomato:if}Tomato Sauce|{cream:if}Cream Sauce|Gravy]"
slots:
  slow: null
  mince: null
  meat: null
  ball: {pick: [zucchini, carrot], accept: [any potato, any root, any cabbage, cauliflower, broccoli, bottle gourd, paneer, any winter_squash], room: 4, star: true, amount: 500 g, cut: coarsely grated, size: 0.5}
  ball_flour: {pick: [chickpea flour], otherwise: [flour], room: 0, amount: 1/2 cup}
  ball_oil: {as: cuisine_oil, room: 0}
  binder: {pick: [breadcrumb], accept: [any crumb], amount: 1/2 cup, quiet: true}
  egg: {pick: [egg], optional: 1, room: 0, amount: 1}
  ball_salt: {pick: [salt], room: 0, amount: 1/2 tsp}
  soft: {optional: 0}
  veg: {optional: 0}
steps:
  - {do: roast, add: ball, minutes: 25, work: 15, unattended: true, until: firm and browned,
     say: "[Squeeze {add:!paneer:ref} dry in a towel. ]Knead {add} with {ball_flour,binder,egg,ball_salt}. Press into about {16} balls, turn them in {ball_oil} on {vessel} and bake, turning once, until {until}, {time}."}
  - part: world-base
  - part: world-sauce
  - part: world-last
  - {do: do, in: main_pan, from: sheet, minutes: 3, say: "Turn the balls in the sauce over low heat for {time:exact}."}
  - part: world-finish
