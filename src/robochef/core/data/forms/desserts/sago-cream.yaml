family: custard
aka: [mango sago, sago, tapioca pudding, sai mai lo]
means: {mango sago: [mango]}
courses: [dessert]
cuisines: [chinese]
title: "Hong Kong {fruit} Sago"
slots:
  fruit: {pick: [mango], accept: [strawberry, raspberry, blueberry, peach, nectarine, apricot, cantaloupe, honeydew, watermelon, lychee, banana, cherry, dragon fruit], room: 2, star: true, amount: 600 g, cut: {raspberry, blueberry: "", lychee, cherry: halved, default: diced}}
  pearls: {pick: [tapioca pearl], star: true, quiet: true, amount: 1/2 cup, prep: the small white kind}
  coconut: {pick: [coconut milk], accept: [any milk], amount: 1 cup, prep: cold, quiet: true}
  milk: {pick: [evaporated milk], accept: [cream, any milk, yogurt], optional: 1, amount: 1/2 cup, prep: cold, quiet: true}
  sweet: {pick: [condensed milk], otherwise: [sugar], accept: [sugar, _table_syrup], reject: [rock sugar], amount: 1/4 cup, quiet: true}
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}, optional: 0}
  spirit: seed_spirit
  citrus: {pick: {by: fruit, mango: [grapefruit]}, accept: [orange, mandarin, kiwi, pineapple, pomegranate, grape, passion fruit], optional: 1, room: 2, amount: 150 g}
  scoop: {accept: [any ice_cream], optional: 0, amount: 1 1/2 cup}
  nuts: {as: dessert_nut, optional: 0}
steps:
  - {do: boil, in: saucepan, add: pearls, finish: false, minutes: 12, work: 10, say: "Boil {add} in plenty of water in {vessel}, stirring now and then, for {time:exact}. Cover and leave off the heat until clear, about 10 minutes. Rinse in a sieve under cold water."}
  - {do: blend, say: "Blend two-thirds of {fruit} with {coconut,milk,sweet,vanilla,spirit} until smooth."}
  - {do: chill, in: bowl, from: [blender, saucepan], minutes: 60, before: "Stir in {pearls:ref}."}
  - {do: serve, say: "Ladle into bowls and heap the rest of {fruit:ref} in the middle[, with {citrus,scoop,nuts}]."}
