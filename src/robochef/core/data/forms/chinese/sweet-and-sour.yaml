extends: stir-fry
aka: [sweet and sour chicken, sweet and sour pork, sweet & sour]
title: "Sweet-and-Sour [{protein:=beef:if}Beef|{protein}|{veg:1}]"
slots:
  protein: {pick: [pork tenderloin, chicken thigh, shrimp, tofu]}
  veg: {pick: [red bell pepper, green bell pepper], count: 1, star: false, cut: {bell pepper, any cabbage: cut into squares, carrot: thinly sliced, broccoli, cauliflower: cut into small florets,
      broccolini, chinese broccoli, green bean: cut into 2-inch lengths},
      amount: {by: protein, none: 600 g, default: 300 g}}
  onion: {optional: 1, cut: {onion: cut into squares, default: thinly sliced}}
  fruit: {pick: [pineapple, canned pineapple], optional: 1, amount: 1 1/2 cup, star: true}
  chile: {optional: 0}
  soy: {amount: 1 1/2 tbsp}
  savory: {pick: [ketchup], accept: [plum sauce, sweet chili sauce], optional: null, amount: 1/4 cup, quiet: true}
  sharp: {accept: [white vinegar, cider vinegar], optional: null, amount: 3 tbsp, quiet: true}
  sweet: {pick: [brown sugar, sugar], optional: null, amount: 3 tbsp}
  liquid: {accept: [pineapple juice, orange juice, chicken stock]}
  crunch: {optional: 0}
  velvet: {amount: 2 tbsp}
