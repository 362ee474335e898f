extends: lo-mein
aka: [noodles, yaki udon, japanese noodles, stir-fried noodles]
cuisines: [japanese]
title: "[{protein:=beef:if}Beef[ and {veg:seed:1}]|{protein}[ and {veg:seed:1}]|{veg}] [{noodles:=rice noodle, any long_pasta:if}Japanese Stir-Fried Noodles|{noodles:=udon noodle, fresh udon noodle:if}Yaki Udon|Yakisoba]"
slots:
  noodles: {pick: [ramen noodle, fresh udon noodle], accept: [udon noodle, soba noodle, egg noodle, lo mein noodle, wheat noodle, instant ramen, spaghetti]}
  protein: {pick: [pork chop, chicken thigh, shrimp, tofu], accept: [_quick_meat, any shellfish, any tofu, any mince, any cooked_meat, bacon]}
  onion: {optional: 1}
  veg: {pick: [cabbage, carrot, shiitake, bean sprout]}
  garlic: {optional: 0}
  ginger: {optional: 0}
  soy: {amount: {by: noodles, udon noodle, fresh udon noodle: 1 tbsp, default: 2 tbsp}}
  savory: {pick: [oyster sauce], accept: [tonkatsu sauce, ketchup, teriyaki sauce], amount: 1 tbsp}
  extra: {pick: {by: noodles, udon noodle, fresh udon noodle: [mentsuyu], default: [worcestershire sauce]}, accept: [], amount: {mentsuyu: 2 tbsp, default: 3 tbsp}}
  wine: {as: mirin, accept: [sake]}
  liquid: {amount: 2 tbsp}
  sesame: {optional: 0}
  topping: {pick: [pickled ginger, nori, bonito flake], accept: [sesame seed, furikake, shichimi togarashi], optional: 1, count: 2, each: true,
      amount: {pickled ginger: 2 tbsp, default: 0.5 dose}}
