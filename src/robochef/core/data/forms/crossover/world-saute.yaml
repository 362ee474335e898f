extends: world-stew
family: vegetables
title:
  by: cuisine
  indian: "[{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ]Sabzi"
  chinese, japanese, korean, thai, vietnamese: "[{cuisine}-Style ][{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ]Stir-Fry"
  default: "[{cuisine}-Style ][{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ]Sauté"
vessels: {main_pan: [a large deep skillet with a lid, the skillet]}
courses: [main, side]
sides: [rice, world-polenta, side-bread]
slots:
  slow: null
  lentil: null
  stock: null
  tomato: {optional: 0, amount: 200 g}
  cream: {optional: 0, room: 0}
  oil: {amount: 3 tbsp}
  meat: {optional: 0}
  veg: {pick: [green bean, cauliflower, zucchini], optional: 1, star: true, amount: 600 g}
steps:
  - part: world-base
  - part: world-filling
  - part: world-last
  - part: world-finish
