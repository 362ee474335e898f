extends: tsukune
aka: [vietnamese meatballs, cha]
cuisines: [vietnamese]
title: "Vietnamese Glazed {protein} Patties"
slots:
  protein: {pick: [ground pork]}
  onion: {pick: [shallot], accept: [onion, scallion]}
  aromatics: {pick: [garlic, lemongrass], accept: [ginger], count: 2}
  binder: {pick: [tapioca starch], otherwise: [cornstarch]}
  eggs: {optional: 0}
  seasoning: {pick: [fish sauce, black pepper], accept: [five-spice powder], count: 2, each: true, amount: {any salty_sauce: 1 tbsp, default: 1/2 tsp}}
  salty: {as: fish_sauce, accept: [hoisin sauce, soy sauce], amount: 1 1/2 tbsp}
  mirin: {as: rice_vinegar}
  wine: [water, 1/4 cup]
  sweet: {amount: 2 tbsp}
  topping: {pick: [mint, cilantro], accept: [thai basil, basil, peanut, parsley, dill], count: 2, amount: 1 dose}
  fresh: {pick: [butter lettuce, cucumber], accept: [lettuce, pickled radish, carrot], optional: 1, count: 2, amount: 280 g, cut: {lettuce: in whole leaves, carrot: grated}}
