extends: world-sear
family: burger
title: "[{cuisine}-Style ]{portion} [{bun:if}[{cheese:if}Cheeseburgers|Burgers]|Patties][ with {roots:1}]"
sides: [rice, world-polenta, side-bread]
slots:
  portion: {pick: [ground beef], accept: [any mince, any sausage], reject: [beef patty], otherwise: [plant-based mince], room: 2, amount: 560 g, cut: "",
            prep: {any sausage: casings removed}, size: {any sausage: 0.7, default: 1.25}}
  bun: {pick: [hamburger bun], optional: 1, room: 1}
  binder: {pick: [breadcrumb], optional: 1, room: 0, amount: 1/3 cup}
  rub_salt: {}
  rub_oil: null
  rub_yogurt: null
  rub_acid: null
steps:
  - part: world-rub
  - {do: mix, in: rub_bowl, add: [portion, binder], join: true, work: 5, say: "Add {add}, mix lightly and shape into {4} patties 3/4 inch thick."}
  - part: world-dip
  - part: world-trimmings
  - {do: sear, in: veg_pan, from: rub_bowl, add: portion, fat: pan_oil, to: plate, level: medium,
     until: {ground chicken, ground turkey: browned and cooked through (165°F), default: browned and cooked through (160°F)},
     say: "[{hot:if}Wipe out {vessel} and heat {fat} in it|Heat {fat} in {vessel}] over {level} heat. Cook the patties for {time:half} a side, until {until}."}
  - {do: do, in: veg_pan, add: cheese, when: [bun, cheese = any melting_cheese], join: true, minutes: 1,
     say: "Top them with {add}, cover {vessel} and leave until it melts, {time}."}
  - {part: world-plate, what: the patties}
