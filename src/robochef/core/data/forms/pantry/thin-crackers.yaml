extends: layered-flatbreads
family: flatbread
aka: [homemade crackers]
courses: [appetizer, bread]
serves: 6
title: "[{cheese,nuts,paste,spice,woody,fresh,meal}|{liquid:=white wine, beer, any buttermilk} and Black Pepper|Salt and Pepper] Crackers"
slots:
  flour: {amount: {by: meal, none: 1 1/2 cup, default: 1 cup}}
  mash: null
  egg: null
  oil: null
  liquid: {accept: [any milk, any buttermilk, white wine, beer], amount: 1/3 cup}
  salt: {amount: 1/2 tsp}
  spice: {optional: 0}
  woody: {pick: [rosemary, thyme], optional: {by: spice, none: {by: paste, none: 0.7}}}
  fresh: {optional: 0, amount: 1 dose}
  pepper: pepper
steps:
  - {do: mix, work: 4, say: "Mix {flour,meal,lift,cheese,nuts,spice,woody,fresh,salt,pepper} in {vessel}. Stir in {butter,paste,sweet,liquid} and knead briefly to a firm dough."}
  - {do: rest, minutes: 20, join: true, say: "Cover and let rest for {time:exact}."}
  - {do: do, in: sheet, from: bowl, work: 8, say: "Roll out half at a time on parchment paper, 1/16 inch thick. Prick all over with a fork, cut into 2-inch squares and slide onto two baking sheets."}
  - {do: bake, oven: 375, minutes: 15-20, until: golden right to the middle, then: "Take out the edge pieces early if they darken. Cool on a rack, where they will crisp."}
