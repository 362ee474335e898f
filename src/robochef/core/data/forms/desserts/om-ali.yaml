family: bread_pudding
aka: [umm ali]
courses: [dessert]
cuisines: [middle_eastern]
serves: 6
pan: [dish, 8-inch square]
title: "Om Ali[ with {fruit,bits,nuts:plural}]"
slots:
  fruit: {accept: [banana, apple, pear, apricot, peach, fig, cherry, blueberry, raspberry, mango], optional: 0, room: 2, star: true, amount: 200 g, cut: {blueberry, raspberry: "", default: finely diced},
          prep: {apple, pear: "peeled, cored and finely diced"}}
  pastry: {pick: [puff pastry], accept: [croissant], exact: true, star: true, quiet: true, amount: 250 g}
  bits: {pick: [golden raisin], accept: [any dried_fruit, any chocolate], optional: 1, room: 2, star: true, amount: 1/3 cup}
  nuts: {pick: [pistachio, sliced almond], accept: [any nut], reject: [trail mix, chestnut, candied nut], room: 2, star: true, count: 2, optional: 1, amount: 2/3 cup}
  coconut: {pick: [desiccated coconut], accept: [any coconut], optional: 1, amount: 3 tbsp, quiet: true}
  milk: {as: milk, accept: [any milk, coconut milk, evaporated milk], amount: 3 cup, quiet: true}
  sugar: {as: dessert_sugar, accept: [condensed milk, honey]}
  spice: {as: warm_spice, amount: 0.6 dose}
  essence: {as: essence, reject: [peppermint extract]}
  zest: {as: sweet_zest, optional: 0}
  cream: {pick: [cream], accept: [clotted cream, mascarpone], optional: 1, amount: 2/3 cup, quiet: true}
  yolk: {accept: [egg yolk, egg], exact: true, optional: 0, when: cream, amount: 1, quiet: true}
steps:
  - {do: bake, in: sheet, oven: 400, minutes: {by: pastry, croissant: 6-8, default: 18-20}, before: "Cut {pastry} into rough squares and spread on {vessel}.", until: crisp and golden}
  - {do: melt, in: saucepan, minutes: 5, meanwhile: true, say: "Bring {milk,sugar,spice,zest} just to a simmer in {vessel}.[ Stir in {essence}.]"}
  - {do: do, in: pan, from: [sheet, saucepan], work: 8, say: "Break {pastry:ref} into {vessel}[, tucking in {fruit,bits,nuts,coconut}]. Pour the hot liquid over and soak for 5 minutes.[ Whisk {cream,yolk} until slightly thickened and spoon on top.]"}
  - {do: bake, oven: 400, minutes: 15-20, until: bubbling and browned in patches, then: "Serve warm."}
