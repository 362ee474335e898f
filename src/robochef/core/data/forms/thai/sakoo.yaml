extends: che
aka: [sago, thai tapioca, tapioca pudding]
cuisines: [thai]
title: "Thai Coconut Tapioca with {fruit,cooked:plural}"
slots:
  fruit: {pick: [mango, cantaloupe]}
  leaf: {optional: 1}
  sweet: {pick: [palm sugar], accept: [sugar, honey], amount: 1/3 cup}
  topping: {pick: [coconut flake], accept: [peanut, sesame seed, cashew, mint], count: 1}
