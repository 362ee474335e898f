extends: piccata
aka: [chicken marsala, veal marsala, scaloppine]
title: "{protein} [{wine:=marsala}|with {veg:plural}]"
slots:
  protein: {pick: [chicken breast, pork tenderloin], accept: [any poultry_cut, veal cutlet, pork chop, tofu]}
  veg: {pick: [cremini mushroom], accept: [any mushroom, radish, fennel, leek], optional: null, each: true, amount: {radish: 10, default: 225 g}}
  onion: {optional: 1}
  herb: {pick: [thyme, sage], optional: 1}
  wine: {pick: [marsala], accept: [madeira, sherry], optional: null, star: true, amount: 3/4 cup}
  brine: null
  cream: {pick: [cream], optional: 0.5}
  lemon: null
  zest: null
  butter: {amount: 2 tbsp}
  pasta: {pick: [tagliatelle, fettuccine]}
