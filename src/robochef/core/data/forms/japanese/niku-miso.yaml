extends: ssamjang
aka: [miso sauce]
cuisines: [japanese]
title: "Japanese {mince,veg} {paste} Sauce"
slots:
  veg: {pick: [shiitake, eggplant]}
  garlic: {as: ginger, accept: [garlic], room: 2}
  paste: {pick: [miso], accept: [], count: 1, amount: 1/4 cup}
  sweet: {as: mirin, accept: [sugar, honey], otherwise: [sugar], amount: {mirin: 3 tbsp, default: 1 tbsp}}
  liquid: {pick: [dashi], otherwise: [water], accept: [sake, any stock], amount: 1/3 cup}
