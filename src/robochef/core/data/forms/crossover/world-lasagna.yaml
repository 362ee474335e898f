extends: world-stew
family: baked_pasta
aka: [lasagna, lasagne]
title:
  by: cuisine
  indian: "[{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ]Makhani Lasagna"
  default: "[{cuisine}-Style ][{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ]Lasagna"
pan: [dish, 7-by-11-inch]
sides: []
salt: 0.55
slots:
  seafood: {reject: [_odd_seafood, lobster tail, any bivalve], size: large}
  flour: {optional: {by: tomato, none: 1}, amount: {by: cream, coconut milk: 2 tbsp, default: 3 tbsp}}
  tomato: {optional: 1, amount: {by: cream, none: 600 g, default: 400 g}}
  cream: {optional: {by: cuisine, indian: 1}}
  mince: {pick: [ground beef], optional: {by: slow, none: 0.6}, exact: true}
  melting: {optional: {by: cuisine, thai, vietnamese: 0, default: 1}, amount: 140 g}
  pasta: {pick: [lasagna noodle], star: true, amount: 8, size: 0.8, quiet: true}
  white_butter: {as: butter, room: 0}
  white_flour: {pick: [flour], otherwise: [rice flour], room: 0, amount: 3 tbsp}
  milk: {pick: {by: cuisine, thai, vietnamese, caribbean: [light coconut milk], default: [milk]}, amount: 1 3/4 cup, quiet: true}
steps:
  - part: world-base
  - part: world-sauce
  - part: world-last
  - {do: simmer, in: saucepan, add: [white_butter, white_flour, milk], minutes: 5,
     say: "For the white sauce, melt {white_butter} in {vessel} over medium heat and stir in {white_flour} for 1 minute. Whisk in {milk} little by little with {salt}, and simmer until thick, {time}."}
  - {do: boil_pasta, add: pasta, until: pliable but still firm, then: "Drain, rinse in cold water and lay flat."}
  - {do: do, in: pan, from: [main_pan, pasta_pot, saucepan], work: 8,
     say: "In {vessel}, build three layers of filling, {pasta:bare} and white sauce, in that order and trimming the sheets to fit.[ Cover with {melting}.]"}
  - {do: bake, oven: 375, minutes: 35-40, until: bubbling and browned}
  - {do: rest, minutes: 10, what: it, verb: stand, join: true}
  - {part: world-finish, splash: Sprinkle with}
