extends: cajun-pasta
aka: [jerk pasta]
cuisines: [caribbean]
title: "Creamy Jerk [{puree,meat,seafood,ready} ]{pasta}[ with {veg:plural:1}]"
slots:
  bacon: {optional: 0}
  seafood: {optional: 0}
  meat: {pick: [chicken breast, chicken thigh], optional: {by: seafood, none: {by: ready, none: 0.8}}}
  onion: {pick: [onion], count: 1}
  veg: {pick: [red bell pepper, yellow bell pepper], optional: 1, count: 2, amount: 300 g}
  chile: {as: island_chile, optional: 0}
  salt: {amount: {by: brine, none: 1/2 tsp, default: 1/4 tsp}}
  herb: {pick: [thyme], optional: 1, quiet: true}
  spice: {pick: [jerk seasoning], otherwise: [allspice], accept: [jerk paste], amount: {allspice: 1 tsp, default: 1 tbsp}}
  tomato: {optional: 0}
  cream: {pick: [coconut milk], amount: 1 1/4 cup}
  lemon: {pick: [lime juice]}
