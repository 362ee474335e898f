family: scones
aka: [gougeres, cheese puffs]
courses: [appetizer, bread]
serves: 6
makes: "{30} puffs"
baking: true
title: "[{cheese,cured,herb,spice}|Black Pepper] Puffs"
slots:
  flour: {pick: [flour], accept: [bread flour], exact: true, star: true, quiet: true, amount: 1 cup}
  eggs: {pick: [egg], exact: true, amount: 4, quiet: true}
  water: {pick: [water], accept: [any milk], amount: 1 cup, quiet: true}
  butter: {pick: [butter], accept: [any butter], amount: 1/2 cup, quiet: true}
  cheese: {pick: [gruyere], accept: [any hard_cheese, cheddar, emmental, blue cheese], optional: 1, room: 2, amount: {any hard_cheese: 85 g, default: 140 g}}
  cured: {accept: [ham, cooked bacon, prosciutto], optional: 0, amount: 60 g, cut: finely chopped}
  herb: {pick: [chive, thyme], accept: [_cooking_herb, any soft_herb, any scallion], reject: [lavender], optional: 0.6, room: 2}
  spice: {accept: [any ground_spice, any chile_powder, nutmeg, dijon mustard], optional: 0, amount: 0.7 dose}
  salt: [salt, 1/2 tsp]
  pepper: {as: pepper, amount: {by: cheese, none: 1 1/2 tsp, default: 1/2 tsp}}
steps:
  - {do: reduce, in: saucepan, finish: false, minutes: 5,
     say: "Bring {water,butter,salt} to a boil in {vessel}. Add {flour} all at once and beat over the heat until it forms a ball and films the pan, about 2 minutes. Cool for 5 minutes."}
  - {do: beat, work: 6, say: "Beat in {eggs}, one at a time, until glossy and slow to drop from the spoon.[ Beat in {cheese,cured,herb,spice,pepper}.]"}
  - {do: bake, oven: 400, minutes: 25-30, work: 6, before: "Drop {30} tablespoonfuls, well apart, onto two baking sheets lined with parchment paper.", how: without opening the door,
     until: "puffed, firm and deep golden", then: Serve warm.}
