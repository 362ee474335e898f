extends: char-siu
aka: [miso salmon, miso cod, dengaku, saikyo yaki]
cuisines: [japanese]
title: "{paste}-Glazed {protein:plural}[ with {roots,veg:plural}]"
slots:
  protein: {pick: {by: course, appetizer: [japanese eggplant, chicken wing], default: [salmon, black cod, chicken thigh]}}
  veg: {pick: [spinach, asparagus, sugar snap pea, shiitake]}
  aromatics: {pick: [ginger], accept: [garlic, orange zest, lemon zest], count: 1}
  spice: {optional: 0, amount: 1/2 tsp}
  marinade: {amount: {by: protein, any whole_bird, any ribs: 2 tbsp, any poultry_bone_in, any joint, any poultry_cut, any chop: 1 tbsp, default: 2 tsp}}
  wine: sake
  paste: {pick: [miso], accept: []}
  sweet: {pick: [sugar], accept: [honey, maple syrup], amount: 1 tbsp}
  sour: {as: mirin, accept: [rice vinegar, lemon juice, orange juice], otherwise: [water]}
  topping: {pick: [scallion, sesame seed], accept: [shichimi togarashi, chive, shiso, parsley], count: 2}
