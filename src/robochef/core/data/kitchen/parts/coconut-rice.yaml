# Jamaican rice and peas, to go beside a main dish.
vessels: {grain_pan: [a saucepan, the saucepan]}
slots:
  grain: {pick: [rice], accept: [basmati rice, jasmine rice], reject: [arborio rice, paella rice, sticky rice, instant rice, brown rice, black rice, red rice, short-grain rice],
          optional: 1, amount: 1 1/4 cup, quiet: true}
  grain_peas: {pick: [kidney bean], accept: [pigeon pea, black bean, black-eyed pea], optional: 1, amount: 1 can}
  grain_coconut: {pick: [coconut milk], accept: [light coconut milk], exact: true, optional: 1, amount: 1 cup, quiet: true}
  grain_water: {pick: [water], room: 0, amount: {by: grain_coconut, none: 2 cup, default: 1 1/4 cup}}
  grain_salt: {pick: [salt], optional: 1, room: 0, amount: 1/2 tsp}
steps:
  - {do: absorb, in: grain_pan, add: grain, with: [grain_peas, grain_coconut, grain_water, grain_salt], unattended: true, minutes: 18,
     until: "{grain:ref} is tender and the liquid is absorbed", then: "Leave it covered, off the heat."}
