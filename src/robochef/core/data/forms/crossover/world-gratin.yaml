extends: world-stew
family: casserole
aka: [gratin]
title: "[{cuisine}-Style ][{slow,mince,meat,seafood,ready,lentil,beans,sliced,veg,soft,greens,cured} ]Gratin"
pan: [dish, 7-by-11-inch]
sides: []
courses: [side, main]
slots:
  seafood: {reject: [_odd_seafood, lobster tail, any bivalve], size: large}
  flour: {optional: {by: tomato, none: 1}, amount: {by: cream, coconut milk: 2 tbsp, default: 3 tbsp}}
  tomato: {optional: 0}
  cream: {optional: 1}
  melting: {optional: {by: cuisine, thai, vietnamese: 0, default: 1}}
  crumb: {optional: 1}
  meat: {optional: 0}
  sliced: {pick: [potato, cauliflower], accept: [_hard_vegetable, any firm_veg, zucchini, yellow squash], reject: [artichoke, corn on the cob, spaghetti squash], room: 4, star: true, amount: 800 g,
           cut: {any potato, any root, any winter_squash, any tender_veg: sliced 1/4 inch thick}, size: {any firm_veg: 0.6, default: 0.5}}
  soft: {optional: 0}
  veg: {optional: 0}
steps:
  - part: world-base
  - part: world-sauce
  - part: world-last
  - {do: boil_pasta, later: sliced, until: barely tender, then: Drain well.}
  - {do: do, in: pan, from: [main_pan, pasta_pot], work: 4, say: "Layer {sliced:ref} with the sauce in {vessel}, ending with sauce."}
  - part: world-bake
  - {part: world-finish, splash: Sprinkle with}
