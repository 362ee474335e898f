extends: bouillabaisse
aka: [suquet, marmitako, sopa de mariscos, fish stew, seafood stew]
cuisines: [spanish]
title: "Catalan {fish,seafood} Stew"
slots:
  fish: {pick: [hake, monkfish]}
  onion: med_onion
  base: {pick: [red bell pepper]}
  spice: {pick: [saffron, smoked paprika]}
  herb: {optional: 0}
  wine: {pick: [sherry], accept: [white wine], amount: 1/3 cup}
  stock: {amount: {clam juice: 2 cup, default: 2 1/2 cup}}
  veg: {pick: [yukon gold potato], optional: 0.7}
  bread: {pick: [country bread], prep: toasted}
