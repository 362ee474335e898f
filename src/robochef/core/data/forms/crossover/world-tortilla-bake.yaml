extends: world-casserole
family: enchiladas
title: "[{cuisine}-Style ][{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ]Tortilla Bake"
courses: [main]
slots:
  crumb: {optional: 0}
  melting: {optional: 1}
  starch: null
  tortillas: {pick: [flour tortilla], accept: [any tortilla], star: true, quiet: true, amount: {corn tortilla: 8, default: 4}}
steps:
  - part: world-base
  - part: world-sauce
  - part: world-last
  - {do: do, in: pan, from: main_pan, add: tortillas, work: 8,
     say: "With a slotted spoon, divide the filling among {add}. Roll them up, lay them in {vessel} and pour the sauce over them."}
  - part: world-bake
  - {part: world-finish, splash: Sprinkle with}
