extends: chuhai
aka: [cocktail, vietnamese lime soda]
cuisines: [vietnamese]
title: "Soda Chanh[ with {fruit,mixer,spirit}]"
slots:
  fruit: {pick: [passion fruit, lychee], optional: {by: mixer, none: 0.5, default: 0}}
  spirit: {optional: 0}
  juice: {pick: [lime juice], amount: 1/4 cup}
  sweet: {pick: [sugar], amount: 2 tbsp}
  herb: {pick: [lemongrass, mint], count: 2, room: 3, each: true}
  scent: {pick: [salt], optional: 1, count: 2, room: 2, each: true}
