extends: world-stew
family: casserole
title:
  by: cuisine
  japanese: "[{cuisine}-Style ][{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ][{starch:=any rice:if}Doria|Casserole]"
  default: "[{cuisine}-Style ][{cream:if}Creamy ][{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ][{starch:1} ]Casserole"
pan: [dish, 7-by-11-inch]
sides: []
courses: [main, side]
vessels: {pasta_pot: [a saucepan, the saucepan]}
slots:
  seafood: {reject: [_odd_seafood, lobster tail, any bivalve], size: large}
  flour: {optional: {by: tomato, none: 1}, amount: {by: cream, coconut milk: 2 tbsp, default: 3 tbsp}}
  tomato: {optional: 0}
  cream: {optional: 1}
  melting: {optional: {by: cuisine, thai, vietnamese: 0, default: 1}}
  crumb: {optional: 1}
  starch: {accept: [any rice, any grain], optional: 0, room: 2, amount: 1 cup}
steps:
  - part: world-base
  - part: world-sauce
  - part: world-last
  - {do: boil_pasta, later: starch, until: just tender, then: Drain well.}
  - {do: do, in: pan, from: [main_pan, pasta_pot], work: 2, say: "[Spread {starch:ref} in {vessel} and spoon the sauce and all that is in it on top|Spread in {vessel}]."}
  - part: world-bake
  - {part: world-finish, splash: Sprinkle with}
