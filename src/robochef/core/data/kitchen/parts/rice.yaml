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
      moroccan: [couscous]
      default: [rice]
    accept: [any rice, any grain, any cooked_grain, couscous]
    reject: [arborio rice, paella rice, steel-cut oat, amaranth]
    optional: 1
    amount: {any cooked_grain: 4 cup, instant rice: 2 cup, default: 1 1/2 cup}
  grain_water:
    pick: [water]
    room: 0
    when: not grain = any cooked_grain
    amount:
      by: grain
      sticky rice, couscous: 1 3/4 cup
      short-grain rice, jasmine rice, instant rice: 2 cup
      quinoa, bulgur: 2 1/2 cup
      brown rice, black rice, red rice, parboiled rice, millet, buckwheat: 3 cup
      wild rice, wheat berry, sorghum, barley: 4 cup
      any grain: 3 1/2 cup
      default: 2 1/4 cup
  grain_oil: {as: olive_oil, amount: 1 tbsp, room: 0, optional: 1, when: grain = any couscous}
steps:
  - {do: absorb, in: grain_pan, add: grain, with: grain_water, when: "not grain = any couscous, any cooked_grain", unattended: true, minutes: 5,
     opening: null, salted: {by: cuisine, chinese, japanese, korean, thai, vietnamese: false, default: true},
     say: "[{opening} bring|Bring] {add} and {with}[{salted}, lightly salted,] to a boil in {vessel}. Cover, turn the heat to low and cook until {until}, {time}.",
     until: {any grain: tender, default: tender and the water is absorbed},
     then: {any grain: "Drain off any liquid and keep covered.", default: "Leave it covered, off the heat, until you serve."}}
  - {do: absorb, in: grain_pan, add: grain, when: grain = any couscous, unattended: true, minutes: 5, opening: null,
     say: "[{opening} bring|Bring] {grain_water}, well salted, to a boil in {vessel}. Stir in {add,grain_oil}, cover and leave off the heat for at least {time:exact}. Fluff with a fork just before serving."}
  - {do: absorb, in: grain_pan, add: grain, when: grain = any cooked_grain, unattended: true, minutes: 5, opening: null,
     say: "[{opening} reheat|Reheat] {add} with a splash of water in {vessel}, covered, over low heat until steaming, {time}."}
