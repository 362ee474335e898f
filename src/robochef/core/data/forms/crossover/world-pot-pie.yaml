extends: world-stew
family: savory_pie
aka: [pot pie]
title: "[{cuisine}-Style ][{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ]Pie"
pan: [dish, 7-by-11-inch]
sides: [side-potatoes]
slots:
  seafood: {size: 1.5}
  tomato: {optional: 0}
  cream: {optional: 1}
  flour: {optional: 1, amount: {by: tomato, none: 3 tbsp, default: 1 tbsp}}
  pastry: {pick: [puff pastry], accept: [pie crust], star: true, amount: 1, quiet: true}
  egg: {pick: [egg], exact: true, optional: 1, room: 0, amount: 1, prep: beaten}
  sprinkle: null
steps:
  - part: world-base
  - part: world-sauce
  - part: world-last
  - {do: cool, in: pan, from: main_pan, minutes: 20, say: "[Stir in {acid}. ]Spoon into {vessel} and cool for {time:exact}, so that the lid bakes crisp."}
  - {do: do, add: pastry, work: 5, join: true, say: "Lay {add} over the dish, trim it and press the edge onto the rim. [Brush with {egg} and cut|Cut] two slits for the steam."}
  - {do: bake, oven: 400, minutes: 30-35, until: deep golden and bubbling}
  - {part: world-finish, splash: Let it stand for 10 minutes., say: "{splash} Scatter {fresh} over the top and serve."}
