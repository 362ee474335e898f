extends: tagine
aka: [tagine, tajine, chicken tagine, moroccan chicken]
title: "{blend,spices,brine:if}[{protein} Tagine with {brine:plural}|{protein} Tagine]"
slots:
  protein: {pick: [bone-in chicken thigh, chicken leg, chicken thigh]}
  blend: {pick: [saffron], accept: [ras el hanout], amount: {saffron: 1 pinch, default: 2 tsp}}
  spices: {pick: [ground ginger, turmeric, cumin]}
  tomato: {optional: 0}
  veg: {pick: [yukon gold potato, carrot, fennel], accept: [_cooked_vegetable, _greens, artichoke heart]}
  fruit: null
  honey: {optional: 0}
  brine: {pick: [green olive, preserved lemon], optional: 1, count: 2, star: true, quiet: true, amount: {preserved lemon: 1, default: 90 g}}
  lemon: {optional: {by: brine, preserved lemon: 0, default: 1}}
  nuts: {optional: 0}
  salt: {amount: {by: protein, merguez: 1/8 tsp, default: 1/2 tsp}}
