# Beside another dish, the noodles take only seasonings.
extends: hand-cut-noodles
courses: [side]
slots:
  meat: null
  seafood: null
  ready: null
  boiled: null
  veg: null
  fruit: null
  onion: {optional: 0, amount: 340 g}
  cured: {amount: 85 g}
