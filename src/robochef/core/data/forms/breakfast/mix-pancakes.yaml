extends: pancakes
aka: [pancakes, bisquick pancakes]
cuisines: [plain, american]
title: "Quick [{spice:seed:1} ][{fruit,extra} ]Pancakes"
slots:
  flour: {pick: [pancake mix], accept: [baking mix], exact: true, star: true, amount: 2 cup}
  puree: null
  grain: null
  powder: null
  soda: null
  salt: null
  sugar: {optional: 1, amount: 1 tbsp}
  dairy: {pick: [milk], accept: [any milk], amount: 1 cup}
  butter: {optional: 1, amount: 2 tbsp}
