extends: world-stew
family: savory_pie
aka: [shepherd's pie, cottage pie]
title: "[{cuisine}-Style ][{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ][{mince:=ground lamb:if}Shepherd's Pie|{mince:if}Cottage Pie|Pie with a {mash:1} Top]"
pan: [dish, 7-by-11-inch]
sides: []
slots:
  seafood: {reject: [_odd_seafood, lobster tail, any bivalve], size: large}
  stock: {amount: {by: tomato, none: {by: cream, none: 1 3/4 cup, coconut milk: 1/3 cup, default: 1 cup}, default: 1/2 cup}}
  flour: {optional: {by: tomato, none: 1}, amount: {by: cream, coconut milk: 2 tbsp, default: 3 tbsp}}
  tomato: {optional: 0}
  cream: {optional: {by: seafood, none: {by: cuisine, thai: 1}, default: 1}}
  mash: {optional: null, quiet: true, amount: 800 g}
  melting: {optional: {by: cuisine, thai, vietnamese, chinese, indian, moroccan: 0, default: 1}, amount: 70 g}
steps:
  - part: world-base
  - part: world-sauce
  - part: world-last
  - part: mashed-potatoes
  - {do: do, in: pan, from: [main_pan, mash_pot], work: 4, say: "Spread the filling in {vessel}, cover it with the mash and rough up the top with a fork."}
  - part: world-bake
  - {part: world-finish, splash: Sprinkle with}
