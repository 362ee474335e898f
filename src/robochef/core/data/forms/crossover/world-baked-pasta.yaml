extends: world-stew
family: baked_pasta
aka: [baked pasta, pasta bake]
title: "[{cuisine}-Style ]Baked {pasta}[ with {slow,mince,meat,seafood,ready,lentil,beans,cured,veg,soft,greens}]"
pan: [dish, 7-by-11-inch]
sides: []
salt: 0.55
slots:
  seafood: {reject: [_odd_seafood, lobster tail, any bivalve], size: large}
  flour: {optional: {by: tomato, none: 1}, amount: {by: cream, coconut milk: 2 tbsp, default: 3 tbsp}}
  tomato: {optional: 1, amount: {by: cream, none: 800 g, default: 400 g}}
  cream: {optional: 0}
  stock: {amount: {by: tomato, none: {by: cream, coconut milk: 1 cup, default: 2 cup}, default: 1/2 cup}}
  melting: {optional: {by: cuisine, thai, vietnamese: 0, default: 1}}
  crumb: {optional: 1}
  pasta: {pick: [penne, rigatoni], accept: [_pasta, any filled_pasta, any small_pasta, any noodle], star: true, amount: {any filled_pasta, fresh udon noodle, korean rice cake: 500 g, default: 280 g}, size: 0.8}
steps:
  - part: world-base
  - part: world-sauce
  - part: world-last
  - {do: boil_pasta, add: pasta, until: barely tender, then: "Drain, and stir into the sauce."}
  - {do: do, in: pan, from: [main_pan, pasta_pot], work: 2, say: "Spread in {vessel}."}
  - part: world-bake
  - {part: world-finish, splash: Sprinkle with}
