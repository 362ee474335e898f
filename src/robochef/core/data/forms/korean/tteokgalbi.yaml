extends: tsukune
aka: [korean meatballs, wanja]
cuisines: [korean]
title: "Korean Glazed {protein} Patties"
slots:
  protein: {pick: [ground beef]}
  aromatics: {pick: [garlic], accept: [ginger]}
  seasoning: {pick: [soy sauce, sesame oil], count: 2, each: true, amount: {any pepper, salt: 1/2 tsp, default: 1 tbsp}}
  salty: {accept: [], amount: 1 tbsp}
  mirin: {amount: 2 tbsp}
  wine: [water, 3 tbsp]
  sweet: {pick: [honey, brown sugar]}
  paste: {pick: [gochujang], optional: 1, room: 1, amount: 2 tbsp}
  topping: {pick: [sesame seed], accept: [pine nut, parsley, cilantro]}
  fresh: {pick: [kimchi], optional: 1}
