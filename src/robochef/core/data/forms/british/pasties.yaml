extends: empanadas
aka: [pasty, cornish pasty, cornish pasties, hand pies]
cuisines: [british]
title: "Little [{meat,ready:1} and {hard,veg,beans:1}|{meat,ready}|{hard,veg,beans:1} and {cheese:1}|{hard,veg,beans}] Pasties"
slots:
  onion: {pick: [onion]}
  hard: {pick: [potato, rutabaga], optional: 0.7, count: 2}
  veg: {pick: [leek, pea], accept: [_quick_vegetable, _greens, apple, leek]}
  meat: {pick: [ground beef, ground lamb, pork sausage]}
  oil: {as: butter, accept: [_cooking_fat], amount: 1 tbsp}
  garlic: {optional: 0}
  chile: {optional: 0}
  spices: {pick: [thyme, worcestershire sauce], amount: 2 tsp}
  sauce: {pick: {by: meat, beef, lamb: [beef stock], default: [vegetable stock]}, amount: 1/3 cup}
  cheese: {pick: [cheddar], optional: {by: meat, none: {by: ready, none: 1}}}
  fresh: {pick: [parsley]}
  dip: {pick: [ploughman's pickle], accept: [english mustard, mango chutney], amount: {english mustard: 2 tbsp, default: 1/3 cup}}
