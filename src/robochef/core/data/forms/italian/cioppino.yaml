extends: bouillabaisse
aka: [zuppa di pesce, cacciucco, brodetto, fish stew, seafood stew]
cuisines: [italian, american]
title: {by: cuisine, american: "{fish,seafood:if}[{seafood,fish:seed} ]Cioppino", default: "{fish,seafood:if}Zuppa di Pesce[ with {seafood,fish:seed:plural}]"}
slots:
  onion: med_onion
  chile: {pick: [red pepper flake], amount: 1 dose}
  spice: {pick: [fennel seed], count: 1, optional: 0.5}
  herb: {pick: [dried oregano]}
  tomato: {amount: 794 g}
  stock: {amount: 2 cup}
  rouille: {pick: null, accept: [olive], optional: 0}
  bread: {pick: {by: cuisine, american: [sourdough bread], default: [ciabatta]}, prep: toasted}
