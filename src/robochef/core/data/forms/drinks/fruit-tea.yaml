family: cooler
aka: [shui guo cha]
courses: [drink]
cuisines: [chinese]
title: "[{spirit:if}Spiked|Teahouse] {fruit,mixer} Iced Tea"
slots:
  mixer: {accept: [_bar_juice, coconut water], optional: 0, room: 2, star: true, amount: 1 cup}
  fruit: {pick: [lychee, passion fruit, orange, peach], accept: [_bar_fruit, apple, pear, kumquat], count: 2, room: 3, star: true, amount: {passion fruit: 3, default: 320 g}, cut: {raspberry, blackberry, blueberry, pomegranate, passion fruit, crushed pineapple: "", default: chopped}}
  tea: {pick: [green tea], accept: [tea], amount: 3 cup, prep: hot and strong, quiet: true}
  herb: {pick: [ginger], accept: [_bar_herb, hibiscus, star anise, cinnamon stick, any zest], optional: 0.5, room: 2, each: true, amount: {ginger: 1 tbsp, lemongrass: 3, default: 1 dose}, cut: {ginger: thinly sliced, lemongrass: bruised and cut into lengths}}
  sweet: {pick: [honey], otherwise: [sugar], accept: [_bar_syrup, sugar], amount: {by: spirit, any liqueur: 1 tbsp, default: {by: fizz, ginger ale, ginger beer, lemon-lime soda: 1 tbsp, default: 1/4 cup}}, quiet: true}
  juice: {pick: [lemon juice], accept: [any citrus_juice], optional: 1, amount: 2 tbsp}
  spirit: {accept: [any spirit, _fruit_liqueur, campari, vermouth, sweet vermouth, white wine], optional: 0, room: 2, star: true, amount: {any liqueur: 1/2 cup, default: 2/3 cup}}
  fizz: {accept: [any soda, sparkling wine], optional: 0, amount: 1 1/2 cup, prep: chilled}
  ice: {pick: [ice], optional: 1, amount: 3 cup}
steps:
  - {do: rest, in: pitcher, minutes: 20, say: "Stir {sweet,herb} into {tea} in a heatproof pitcher and leave to cool for {time:exact}."}
  - {do: do, work: 3, say: "Crush half of {fruit} and stir into the pitcher[ with {mixer,juice,spirit}]."}
  - {do: chill, minutes: 60, join: true}
  - {do: serve, say: "Share the rest of {fruit:ref} among {4} tall glasses[ and add {ice}]. Strain the drink over[, top with {fizz}] and serve with long spoons."}
