extends: world-stew
family: dip
aka: [hot dip]
title: "[{cuisine}-Style ]Warm [{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ]Dip"
courses: [appetizer]
serves: 8
salt: 0.7
pan: [dish, 8-inch square]
sides: []
vessels: {main_pan: [a large deep skillet with a lid, the skillet]}
slots:
  seafood: {reject: [_odd_seafood, lobster tail, any bivalve], size: large}
  slow: null
  lentil: null
  stock: null
  tomato: {optional: 0, amount: 200 g}
  cream: {optional: 0, room: 0}
  oil: {amount: 2 tbsp}
  meat: {optional: 0}
  veg: {optional: 0}
  soft: {optional: 0}
  greens: {pick: [spinach], optional: 1, star: true, amount: 280 g}
  body: {pick: [cream cheese], amount: 225 g, quiet: true, prep: softened}
  sour: {pick: {by: cuisine, greek, indian, middle_eastern, moroccan: [greek yogurt], french: [creme fraiche], mexican: [crema], thai, vietnamese, caribbean: [coconut cream],
                japanese, korean: [japanese mayonnaise], italian: [ricotta], default: [sour cream]}, amount: 1/2 cup, quiet: true}
  melting: {optional: 1}
  dipper: {pick: {by: cuisine, mexican, american: [tortilla chip], greek, middle_eastern, moroccan, indian: [pita chip], caribbean: [plantain chip],
                  chinese, japanese, korean, thai, vietnamese: [rice cracker], default: [cracker]}, optional: 1, amount: 200 g, quiet: true, cut: ""}
steps:
  - part: world-base
  - part: world-filling
  - part: world-last
  - {do: do, in: pan, from: main_pan, add: [body, sour], work: 3, say: "Stir in {add} until smooth, and spread in {vessel}."}
  - part: world-bake
  - {part: world-finish, splash: Sprinkle with, how: "warm[, with {dipper}]"}
