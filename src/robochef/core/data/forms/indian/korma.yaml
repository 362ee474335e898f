extends: butter-chicken
aka: [kurma, chicken korma, vegetable korma, curry, creamy curry, mild curry]
title: "{protein}[ and {veg:1}] Korma"
salt: 0.4
slots:
  protein: {pick: [chicken thigh, paneer, cauliflower]}
  yogurt: {amount: 1/2 cup}
  red: {amount: 0.4 dose}
  turmeric: {amount: 1/4 tsp}
  butter: {pick: [ghee], otherwise: [vegetable oil], amount: 2 tbsp}
  onion: {optional: 1, amount: {onion: 2, default: 250 g}}
  chile: {optional: 0.6, amount: 0.5 dose}
  spices: {pick: [cardamom, ground coriander], accept: [korma paste, cumin, cinnamon, nutmeg, mace, saffron, curry powder, ground fennel],
      amount: {cardamom, cinnamon: 1/2 tsp, ground coriander: 2 tsp, default: 0.6 dose}}
  tomato: null
  puree: null
  cashews: {pick: [cashew], accept: [almond, sliced almond, slivered almond, desiccated coconut, fresh coconut], otherwise: [desiccated coconut],
      optional: null, amount: 1/2 cup}
  water: [water, 1 3/4 cup]
  methi: {pick: [golden raisin], accept: [raisin], optional: 0.4, amount: 1/4 cup, prep: ""}
  sour: {optional: 1, amount: 2 tsp}
