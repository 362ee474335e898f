family: cornbread
aka: [spoon bread, corn casserole]
courses: [side, bread]
cuisines: [plain, american]
serves: 8
pan: [dish, 8-inch square]
baking: true
title: "[{chile,cheese} ]Corn Pudding"
slots:
  mix: {pick: [cornbread mix], exact: true, star: true, quiet: true, amount: 240 g}
  creamed: {pick: [creamed corn], star: true, quiet: true, amount: 1 can}
  corn: {pick: [corn], optional: 1, amount: 1 1/2 cup}
  dairy: {pick: [sour cream], accept: [yogurt, cottage cheese], amount: 1 cup, quiet: true}
  eggs: eggs
  butter: {as: melted_butter, amount: 1/4 cup}
  onion: {pick: [scallion], accept: [onion, chive], optional: 0.6, amount: 1/3 cup, cut: finely chopped}
  chile: {pick: [jalapeno], accept: [canned green chile, red bell pepper], optional: 0.4, amount: 1/4 cup, cut: finely chopped}
  cheese: {pick: [cheddar], accept: [monterey jack, pepper jack, mexican cheese blend], optional: 0.7, amount: 113 g}
  spice: {pick: [black pepper], accept: [garlic powder, cumin, chili powder, paprika], optional: 1, amount: 1/2 tsp}
  spray: seed_spray
steps:
  - {do: grease, fat: spray}
  - {do: whisk, in: bowl, add: [eggs, dairy, butter, spice], then: "Stir in {creamed,corn,onion,chile}, then {mix}."}
  - {do: bake, in: pan, from: bowl, minutes: 45-55, before: "Scrape into {vessel}[ and scatter {cheese} on top].", until: golden and just set in the center}
  - {do: rest, minutes: 10, verb: stand, then: Serve warm with a spoon.}
