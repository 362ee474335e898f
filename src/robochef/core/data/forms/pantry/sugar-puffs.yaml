extends: savory-puffs
family: cookies
aka: [chouquettes]
courses: [dessert]
title: "Caramel-Topped [{spice,zest} ]Puffs"
slots:
  cheese: null
  cured: null
  herb: null
  pepper: null
  spice: {accept: [any sweet_spice], amount: 0.8 dose}
  zest: {as: sweet_zest, optional: 0}
  vanilla: {pick: [vanilla extract], accept: [any extract], optional: 0.7, amount: 1 dose}
  caramel: {pick: [sugar], room: 0, amount: 1 cup}
  splash: {pick: [water], room: 0, amount: 1/4 cup}
  nuts: {accept: [any nut, sesame seed], optional: 0, amount: 1/3 cup, prep: {any seed: toasted, default: toasted and finely chopped}}
steps:
  - {do: reduce, in: saucepan, finish: false, minutes: 5,
     say: "Bring {water,butter,salt} to a boil in {vessel}. Add {flour} all at once and beat over the heat until it forms a ball and films the pan, about 2 minutes. Cool for 5 minutes."}
  - {do: beat, work: 6, say: "Beat in {eggs}, one at a time, until glossy and slow to drop from the spoon.[ Beat in {spice,zest,vanilla}.]"}
  - {do: bake, oven: 400, minutes: 25-30, work: 6, before: "Drop {30} tablespoonfuls, well apart, onto two baking sheets lined with parchment paper.", how: without opening the door,
     until: "puffed, firm and deep golden", then: Pierce each one and cool on a rack.}
  - {do: reduce, in: small_saucepan, finish: false, minutes: 8-10, say: "Boil {caramel,splash} in {vessel} over medium heat, swirling but not stirring, until amber, {time}."}
  - {do: do, work: 10, join: true, say: "Off the heat, dip the top of each puff in it with tongs, since it is fiercely hot[, and sprinkle with {nuts}]. Let the glaze harden, and serve the same day."}
