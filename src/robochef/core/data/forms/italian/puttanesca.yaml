extends: tomato-pasta
aka: [pasta puttanesca, spaghetti puttanesca]
cuisines: [italian]
title: "{pasta} alla Puttanesca"
slots:
  seafood: null
  meat: null
  bacon: null
  veg: null
  boiled: null
  cream: null
  greens: null
  soft_cheese: null
  ready: {accept: [tuna, sardine], star: false}
  pasta: {pick: [spaghetti, linguine]}
  onion: {accept: [any onion, scallion], optional: 0, amount: {scallion: 6, default: 110 g}}
  chile: {optional: 1}
  brine: {accept: [olive], optional: null, count: 2, quiet: true}
  anchovy: {optional: 1, quiet: true}
  cheese: {optional: 0}
  fresh: {pick: [parsley]}
