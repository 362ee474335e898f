extends: bi-zeit
family: beans
aka: [moroccan beans, moroccan lentils, adas]
courses: [side]
cuisines: [moroccan]
title: "{spices:if}Moroccan Stewed {beans,veg,hard,leaves:plural}"
slots:
  beans: {pick: [white bean, green lentil], optional: null, amount: {any lentil: 1 cup, default: 2 can}}
  hard: {amount: 280 g}
  leaves: {amount: 200 g}
  veg: {optional: 0, amount: 280 g}
  onion: {cut: finely chopped}
  spices: {pick: [cumin, paprika, ground ginger], count: 3}
  chile: {pick: [harissa], optional: 1}
  paste: {pick: [tomato paste], optional: 1}
  tomato: {optional: 1}
  water: {amount: {by: beans, any lentil: 3 1/4 cup, default: 1 cup}}
  fresh: {pick: [cilantro], accept: [parsley, mint, dill]}
  pita: {pick: [flatbread], accept: [pita]}
