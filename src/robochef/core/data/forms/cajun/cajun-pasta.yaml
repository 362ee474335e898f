extends: creamy-pasta
aka: [crawfish monica, pastalaya]
cuisines: [cajun]
title: "Creamy Cajun {pasta}[ with {puree,meat,seafood,ready,bacon:plural}]"
slots:
  seafood: {pick: [shrimp], exact: true, optional: 0.35}
  meat: {pick: [chicken breast], optional: {by: seafood, none: {by: ready, none: 1}}}
  bacon: {pick: [andouille], accept: [_cured_pork], optional: {by: meat, any sausage, any mince: 0, default: 0.8}, amount: 140 g, cut: sliced}
  onion: {pick: [onion, green bell pepper, celery], accept: [any onion, bell pepper], optional: 1, count: 3, room: 3, each: true, amount: {celery: 1, default: 110 g}, cut: finely chopped}
  veg: {optional: 0}
  boiled: {optional: 0}
  pasta: {pick: [penne, fusilli, fettuccine]}
  spice: {as: cajun_spice, optional: null, accept: [old bay seasoning, paprika, smoked paprika]}
  wine: {optional: 0}
  tomato: {pick: [plum tomato], optional: 1, amount: 225 g, quiet: true}
  zest: {optional: 0}
  lemon: {pick: [hot sauce], optional: 1, amount: {hot sauce: 2 tsp, default: 1 tbsp}, quiet: true}
  fresh: {pick: [scallion]}
  salt: {amount: 1/4 tsp}
