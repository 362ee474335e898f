extends: world-sear
family: roast
title: "[{cuisine}-Style ]Slow-Roasted {portion:plural}[ with {roots,veg,salad:1}]"
slots:
  portion: {pick: [baby back rib], accept: [any ribs, short rib, brisket, beef chuck, pork shoulder, pork belly, lamb shoulder, lamb shank], otherwise: [],
            amount: {any ribs, short rib, lamb shank: 1400 g, default: 1000 g}, cut: "", prep: "", size: 1}
  pan_oil: null
  roasting_water: {pick: [water], room: 0, amount: 1/2 cup}
steps:
  - part: world-rub
  - {do: do, in: roasting_pan, from: rub_bowl, add: portion, join: true, work: 3,
     say: "Rub this all over {add} and lay in {vessel} with {roasting_water}. Cover tightly with foil."}
  - {do: bake, heat: simmer, pace: 0.6, oven: 325, minutes: {by: portion, any ribs: 120, brisket: 210, default: 180}, until: a fork twists easily in the meat}
  - {do: bake, oven: 425, minutes: 15, say: "Uncover, spoon the juices over and roast until sticky and browned, {time}. Keep warm under the foil."}
  - part: world-trimmings
  - part: world-spoon
  - part: world-plate
