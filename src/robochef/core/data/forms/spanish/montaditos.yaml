extends: bruschetta
aka: [pintxos, pinchos, tostas]
cuisines: [spanish]
title: "{garlic:if}{chile:if}{meat,seafood,ready,hard,veg,greens,beans,fruit,raw,spread} Montaditos"
slots:
  ready: {pick: [prosciutto], optional: 0, amount: {any canned_fish: 1 can, prosciutto, salami: 55 g, any deli, any smoked_fish: 85 g, default: 170 g}}
  raw: {pick: [roasted red pepper, tomato]}
  chile: {pick: [smoked paprika], optional: 1, amount: 0.4 dose}
  acid: {pick: [sherry vinegar]}
  fresh: {pick: [parsley]}
  spread: {pick: {by: seafood, none: [goat cheese], default: [aioli]}, optional: {by: seafood, none: {by: fruit, none: 0, default: 1}, default: 1}}
  cheese: {pick: [manchego], optional: {by: spread, none: {by: ready, none: {by: meat, none: 1}}}, amount: {any hard_cheese: 45 g, default: 70 g}, cut: {manchego: shaved}}
  salt: {amount: {by: ready, none: 1/8 tsp, default: 1 pinch}}
