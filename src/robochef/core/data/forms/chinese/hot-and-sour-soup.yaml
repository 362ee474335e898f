extends: egg-drop-soup
aka: [hot and sour, suan la tang, chinese soup]
title: "Hot-and-Sour [{protein} and {veg:1} |{protein,veg} ]Soup"
slots:
  protein: {pick: [tofu, pork tenderloin], optional: 1, cut: {tofu, any chop, any poultry_cut: cut into thin strips}}
  veg: {pick: [shiitake, bamboo shoot, wood ear], optional: 1, count: 2-3, amount: {any soaked: 2 dose, any cooking_leaf: 140 g, default: 300 g}}
  stock: {amount: 5 cup}
  water: [water, 1 cup]
  soy: {amount: 3 tbsp}
  eggs: {optional: 1, star: false, amount: 2}
  white: {amount: 1 tsp}
  vinegar: {pick: [black vinegar, rice vinegar], accept: [white vinegar, cider vinegar], optional: null, amount: 1/4 cup}
