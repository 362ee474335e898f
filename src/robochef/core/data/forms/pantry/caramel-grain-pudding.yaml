extends: toasted-porridge
family: rice_pudding
courses: [dessert]
serves: 6
title: "Warm {base} Pudding with [{fruit,dried,nuts}|Salted Caramel]"
slots:
  base: {pick: [semolina, short-grain rice], accept: [any rice, bulgur, millet, barley, amaranth, quinoa, buckwheat, farro, any cornmeal, couscous, rice flour, moong dal]}
  sugar: {amount: 1/2 cup}
  splash: {amount: 1/3 cup}
