extends: kinpira
aka: [hong shao vegetables]
cuisines: [chinese]
title: "Chinese Braised {hard,beans:plural}"
slots:
  hard: {pick: [potato, daikon, kabocha squash]}
  aromatics: {pick: [ginger, garlic], accept: [five-spice powder], count: 2, room: 3}
  paste: {pick: [oyster sauce, doubanjiang], accept: [hoisin sauce, black bean sauce], optional: 1}
  wine: {as: shaoxing, amount: 2 tbsp}
  liquid: {pick: [water]}
  topping: {pick: [scallion], accept: [sesame seed, chive, cilantro, parsley, peanut, cashew, walnut]}
