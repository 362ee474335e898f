extends: caldo
aka: [burgoo, southern soup]
cuisines: [american]
title: "{tomato,paste:if}[{protein:1}|Vegetable] Brunswick Stew"
slots:
  hard: {pick: [yukon gold potato], optional: 1}
  beans: {optional: 0}
  veg: {pick: {by: cobs, none: [corn, lima bean], default: [lima bean]}, count: 2, optional: 1, reject: [_not_american_vegetable, any mushroom, red cabbage, bean sprout], amount: {any small_veg: 1 cup, any stalk: 140 g, default: 200 g}}
  protein: {pick: [chicken thigh, pork shoulder], reject: [_odd_seafood, _imitation, fish, shellfish, any steak, any chop, beef patty, frog leg, chicken wing, duck breast, duck confit, black pudding, pork belly], optional: 1}
  noodles: {accept: [rice], quiet: false}
  oil: {as: butter, accept: [any butter, any oil]}
  onion: med_onion
  spices: {pick: [smoked paprika, dried thyme], accept: [paprika, chili powder, thyme]}
  paste: {pick: [barbecue sauce], accept: [ketchup, tomato paste], amount: {tomato paste: 2 tbsp, default: 1/3 cup}, quiet: true}
  stock: {amount: {by: protein, any tough_cut: 3 1/2 cup, default: {by: beans, any lentil, any grain: 3 1/2 cup, default: {by: noodles, none: 2 1/2 cup, default: 3 1/2 cup}}}}
  water: {optional: 0}
  savory: {optional: 1}
  last: {pick: [cider vinegar, hot sauce], accept: [lemon juice], count: 2, each: true, amount: 2 tsp}
  herbs: {pick: [scallion], accept: [bean sprout, parsley, chive, cheddar, sour cream], count: 1}
  bread: {pick: [country bread], accept: [cornbread], amount: {cornbread: 4, default: 4 slice}}
