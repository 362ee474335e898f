family: compote
aka: [kluay buat chi, bananas in coconut milk, gaeng buat]
means: {kluay buat chi: [banana], bananas in coconut milk: [banana]}
courses: [dessert]
cuisines: [thai]
title: "Thai {fruit,root:plural} in Warm Coconut Milk"
slots:
  root: {accept: [sweet potato, pumpkin, butternut squash, kabocha squash, taro, corn], optional: 0, star: true, amount: 400 g, prep: {corn: "", default: peeled and cut into 3/4-inch cubes}}
  fruit: {pick: [banana], accept: [mango, pear, apple, peach, nectarine, lychee, ripe jackfruit, persimmon, cantaloupe, honeydew], optional: {by: root, none: 1, default: 0}, room: 2, star: true, amount: {by: root, none: 500 g, default: 250 g},
          prep: {banana: peeled and cut into 2-inch lengths, apple, pear: "peeled, cored and cut into chunks"}}
  coconut: {pick: [coconut milk], accept: [light coconut milk, coconut cream], exact: true, star: true, quiet: true, amount: 1 can}
  water: {pick: [water], accept: [any milk], amount: 1/2 cup, quiet: true}
  sugar: {pick: [palm sugar], accept: [sugar, honey, maple syrup], amount: 1/4 cup, quiet: true}
  leaf: {pick: [pandan leaf], accept: [lemongrass, ginger, cinnamon stick, star anise, cardamom pod], optional: 1, amount: {ginger: 1 tbsp, default: 1}, prep: {pandan leaf: knotted, lemongrass: bruised, ginger: sliced}, quiet: true}
  spice: {as: warm_spice, optional: 0, amount: 0.5 dose}
  dried: {accept: [date, raisin, dried apricot, dried mango], optional: 0, amount: 1/4 cup}
  salt: [salt, 1/4 tsp]
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}, optional: 0}
  spirit: seed_spirit
  scoop: {accept: [any ice_cream], optional: 0, amount: 1 1/2 cup}
  nuts: {as: dessert_nut, pick: [sesame seed]}
steps:
  - {do: melt, in: saucepan, minutes: 5, say: "Bring {coconut,water,sugar,leaf,spice,dried,salt} to a bare simmer in {vessel}, stirring, and let it infuse for {time:exact}."}
  - {do: wilt, add: root, say: "Add {add}, cover and simmer gently until tender, {time}."}
  - {do: wilt, add: fruit, finish: false, minutes: {by: fruit, apple, pear: 8-10, default: 3-4}, say: "Add {add} and poach without boiling until just soft, {time}."}
  - {do: serve, say: "[Take out {leaf:ref}. ][Stir in {vanilla,spirit}. ]Ladle into small bowls and serve warm[, topped with {scoop,nuts}]."}
