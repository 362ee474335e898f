extends: ssamjang
aka: [zha jiang, chinese bean sauce]
cuisines: [chinese]
title: "{mince,veg:if}Zhajiang Sauce with {mince,veg:plural}"
slots:
  mince: {pick: [ground pork], optional: 0.9}
  veg: {pick: [shiitake, eggplant]}
  garlic: {pick: [garlic, ginger], count: 2, each: true, amount: 1 dose}
  paste: {pick: [hoisin sauce, doubanjiang], accept: [black bean sauce, oyster sauce], amount: {doubanjiang: 1 1/2 tbsp, default: 2 tbsp}}
  sweet: {as: shaoxing, accept: [soy sauce, sugar, honey]}
  topping: {pick: [scallion], accept: [sesame seed, peanut, chive, cilantro], count: 1}
