# Plain rice or another grain, to go under a saucy dish.
start: first
vessels: {grain_pan: [a saucepan, the saucepan]}
slots:
  grain:
    pick:
      by: cuisine
      indian, middle_eastern: [basmati rice]
      thai, vietnamese, chinese: [jasmine rice]
      japanese, korean: [short-grain rice]
      default: [rice]
    accept: [any rice, any grain, any couscous]
    reject: [arborio rice]
    optional: 1
    amount: 1 1/2 cup
  grain_water:
    pick: [water]
    room: 0
    amount: {by: grain, brown rice: 3 cup, wild rice: 4 cup, short-grain rice, jasmine rice: 2 cup, any couscous: 1 3/4 cup, quinoa, bulgur: 2 1/2 cup, any grain: 3 1/2 cup, default: 2 1/4 cup}
steps:
  - {do: absorb, in: grain_pan, add: grain, with: grain_water, when: not grain = any couscous, unattended: true,
     then: "Leave it covered, off the heat, until you serve."}
  - {do: absorb, in: grain_pan, add: grain, when: grain = any couscous, unattended: true,
     say: "Bring {grain_water} to a boil in {vessel}. Stir in {add}, cover and leave off the heat for {time:exact}, then fluff with a fork."}
