extends: pizza
aka: [pizza margherita, margherita pizza]
cuisines: [italian]
title: Pizza Margherita
slots:
  cured: null
  ready: null
  sausage: null
  veg: null
  brine: null
  raw_veg: {accept: [any tomato], quiet: true}
  herb: {optional: 0}
  fresh: {accept: [], optional: null, quiet: true}
