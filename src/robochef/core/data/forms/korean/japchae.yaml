extends: lo-mein
aka: [noodles, korean noodles, glass noodles]
courses: [main, side]
cuisines: [korean]
title: "[{protein:=beef:if}Beef[ and {veg:seed:1}]|{protein}[ and {veg:seed:1}]|{veg}] Japchae"
slots:
  noodles: {pick: [sweet potato noodle], accept: [glass noodle], amount: 250 g}
  protein: {pick: [sirloin steak, pork tenderloin], optional: {by: course, main: 0.9}, amount: 250 g,
      cut: {any steak, any chop, any poultry_cut: cut into thin strips}}
  onion: {optional: 1}
  veg: {pick: [spinach, carrot, shiitake, red bell pepper], count: 3}
  ginger: {optional: 0}
  chile: {accept: [gochugaru, gochujang, any fresh_chile]}
  soy: {amount: 5 tbsp}
  savory: null
  extra: {pick: [black pepper], accept: [], amount: 1/2 tsp}
  wine: {as: mirin, optional: 0}
  sweet: {pick: [brown sugar], amount: 2 tbsp}
  liquid: {amount: 2 tbsp}
  sesame: {amount: 2 tbsp}
  topping: {as: sesame_seeds}
