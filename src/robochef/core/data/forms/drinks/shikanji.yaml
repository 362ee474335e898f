extends: chuhai
aka: [masala soda, shikanjvi]
cuisines: [indian]
title: "[{fruit,mixer} ]Shikanji[ with {spirit}]"
slots:
  fruit: {pick: [mango, pomegranate, watermelon], optional: {by: mixer, none: 0.4, default: 0}}
  spirit: {optional: 0}
  juice: {pick: [lime juice], amount: 1/4 cup}
  sweet: {pick: [sugar], accept: [_bar_syrup, jaggery], amount: 2 tbsp}
  herb: {pick: [mint, ginger], count: 2, room: 3, each: true}
  scent: {pick: [chaat masala, black salt], count: 3, room: 3, each: true, optional: 1, amount: {any zest: 1 tsp, chaat masala: 1/2 tsp, default: 1 pinch}}
