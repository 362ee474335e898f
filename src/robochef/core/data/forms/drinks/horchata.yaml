family: cooler
aka: [orxata]
courses: [drink]
cuisines: [mexican, spanish]
title: "[{fruit,coffee} |{nuts:1} ]Horchata[{grain:if} de Avena]"
slots:
  fruit: {accept: [strawberry, banana, cantaloupe, peach, mango, raspberry, date], optional: 0, star: true, amount: {date: 60 g, default: 200 g}}
  coffee: {accept: [espresso, coffee, cocoa powder], optional: 0, star: true, amount: {cocoa powder: 2 tbsp, espresso: 1/2 cup, default: 1 cup}}
  grain: {pick: [oat], accept: [any oats], when: cuisine = mexican, amount: 1/2 cup, quiet: true}
  nuts: {pick: [almond], accept: [cashew, pecan, walnut, hazelnut, any coconut, pumpkin seed, melon seed], exact: true, optional: 1, star: true, amount: {by: cuisine, spanish: 1 1/4 cup, default: 1/2 cup}}
  water: [water, 3 cup]
  spice: {as: warm_spice}
  zest: {as: sweet_zest, pick: {by: cuisine, spanish: [lemon zest]}, amount: 1 tsp}
  milk: {as: milk, accept: [any milk, evaporated milk, coconut milk], optional: {by: cuisine, mexican: 1, default: 0}, star: true, quiet: true}
  sugar: {as: dessert_sugar, accept: [honey, agave syrup, condensed milk], amount: 1/3 cup}
  vanilla: {as: plain_vanilla, optional: {by: cuisine, mexican: 1, default: 0}}
  spirit: {as: seed_spirit, accept: [_dessert_spirit, tequila, _cream_liqueur], amount: 1/2 cup}
  ice: {pick: [ice], optional: 1, amount: 3 cup}
steps:
  - {do: soak, minutes: 480, say: "Soak {grain,nuts,spice,zest} in {water} in the refrigerator for {time:exact}."}
  - {do: blend, from: medium_bowl, minutes: 3, say: "Blend it all[ with {fruit,coffee:!espresso, coffee}] until as smooth as it will go, {time}. Strain through a fine cloth into {vessel:pitcher}, squeezing hard."}
  - {do: serve, say: "Stir in {sugar,milk,coffee,vanilla,spirit:!cocoa powder} until dissolved and serve very cold[, over {ice}]."}
