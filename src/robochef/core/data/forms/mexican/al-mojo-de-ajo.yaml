extends: tigania
aka: [mojo de ajo, botana]
cuisines: [mexican]
title: "{garlic:if}{chile:if}Mexican Garlic-Lime {protein:plural:1}"
slots:
  protein: {pick: [shrimp, cremini mushroom]}
  veg: {pick: [poblano], reject: [_not_american_vegetable, eggplant], optional: 0}
  garlic: {amount: {garlic: 6, default: 1.5 dose}}
  herb: {amount: 0.5 dose}
  spice: {pick: [cumin], optional: 1, amount: 1/2 tsp}
  chile: {pick: [chipotle in adobo], accept: [any fresh_chile, any chile_powder, chili powder], optional: 1, amount: {chipotle in adobo: 1, default: 0.7 dose}}
  wine: {pick: [orange juice], accept: [beer, tequila, chicken stock], amount: {tequila: 2 tbsp, default: 1/4 cup}}
  sauce: {optional: 0}
  butter: {pick: [butter], optional: 1}
  sour: {pick: [lime juice], accept: []}
  topping: {pick: [avocado], accept: [queso fresco, cotija, pumpkin seed], optional: 0.6, amount: {avocado: 1, default: 0.5 dose}}
  fresh: {pick: [cilantro]}
  bread: {pick: [corn tortilla], accept: [flour tortilla], amount: 4, prep: warmed}
