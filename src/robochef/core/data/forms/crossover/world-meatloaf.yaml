extends: world-burger
family: meatballs
title: "[{cuisine}-Style ]{portion} Meatloaf[ with {roots,veg:1}]"
slots:
  portion: {amount: 680 g, size: 2}
  bun: null
  binder: {amount: 3/4 cup}
  egg: {pick: [egg], room: 0, amount: 1}
  onion: {as: onion, room: 0, amount: 100 g, cut: grated}
  pan_oil: null
steps:
  - part: world-rub
  - {do: mix, in: rub_bowl, add: [portion, onion, egg, binder], join: true, work: 5, say: "Add {add} and mix with your hands."}
  - {do: roast, in: roasting_pan, from: rub_bowl, add: portion, oven: 400, minutes: 40-45, unattended: true, until: browned and cooked through (165°F),
     say: "Shape into a loaf 4 inches wide and 2 inches high in {vessel} lined with parchment paper, and bake until {until}, {time}. Rest for 10 minutes before slicing."}
  - part: world-spoon
  - {part: world-trimmings, oven: null}
  - {part: world-plate, what: the slices}
