extends: world-saute
family: casserole
title: "[{cuisine}-Style ][{bread:=cornbread} ]Stuffing[ with {mince,meat,seafood,ready,beans,veg,soft,greens,cured}]"
courses: [side]
serves: 6
pan: [dish, 7-by-11-inch]
sides: []
slots:
  oil: {amount: 1/4 cup}
  veg: {optional: 0, cut: {any small_veg: "", default: diced}}
  bread: {pick: [country bread], accept: [any bread], star: true, quiet: true, amount: 400 g, cut: cut into 3/4-inch cubes}
  nuts: {accept: [any nut], optional: 0, room: 2, amount: {chestnut: 170 g, default: 1/2 cup}, cut: {pine nut: "", default: chopped}}
  moistener: {pick: {by: cuisine, japanese: [dashi], default: [chicken stock]}, otherwise: [water], room: 0, amount: {by: bread, cornbread: 1 1/4 cup, default: 2 cup}}
  egg: {pick: [egg], optional: 1, room: 0, amount: 1}
  acid: null
steps:
  - {do: bake, in: sheet, add: bread, oven: 350, minutes: 15, unattended: true, say: "Spread {add} on {vessel} and bake until dry, {time}."}
  - part: world-base
  - part: world-filling
  - part: world-last
  - {do: do, in: pan, from: [main_pan, sheet], add: [moistener, egg], work: 5,
     say: "Whisk {add} in a large bowl. Add {bread:ref}[, {nuts}] and all that is in the skillet, toss until evenly moist and spread in {vessel}, greased.[ Cover with {melting}.]"}
  - {do: bake, oven: 350, minutes: 40, say: "Cover with foil and bake for 20 minutes, then uncover and bake until crisp on top, about 20 minutes more."}
  - part: world-finish
