family: curry
aka: [curry, curry rice, kare raisu, kare]
courses: [main]
cuisines: [japanese]
title: "Japanese [{protein}[ and {veg:1}]|{hard:1}[ and {veg:1}]] Curry"
slots:
  protein:
    pick: [chicken thigh, beef chuck, pork shoulder]
    accept: [any poultry_cut, any poultry_bone_in, pork chop, pork tenderloin, beef round, brisket, lamb shoulder, any mince, shrimp, scallop, any tofu,
        any canned_bean]
    reject: [_imitation, _not_bite_size, duck breast, chicken wing]
    otherwise: [tofu, chickpea]
    optional: 1
    star: true
    amount: {any canned_bean: 1 can, any tofu: 400 g, any poultry_bone_in: 900 g, default: 560 g}
    size: {chicken breast, chicken tender, turkey breast, any chop: 0.5}
  oil: neutral_oil
  onion: {as: wok_onion, optional: 1, amount: {onion: 2, default: 250 g}}
  garlic: garlic
  ginger: ginger
  hard: {pick: [potato, carrot], accept: [_hard_vegetable], reject: [_not_asian_vegetable], count: 2, room: 3, amount: 550 g, cut: cut into bite-size chunks,
      quiet: true}
  veg: {as: soup_veg, optional: 0, size: 0.7}
  apple: {pick: [apple], optional: 0.7, amount: 100 g, prep: peeled and grated}
  stock: {pick: [dashi, chicken stock], otherwise: [water], accept: [any stock], amount: {by: protein, any tough_cut: 4 cup, default: 3 cup}}
  salt: {as: salt, room: 0, when: "stock = water, dashi"}
  butter: {as: butter, amount: 3 tbsp}
  flour: {pick: [flour], amount: 1/4 cup}
  powder: {pick: [curry powder], amount: 2 tbsp, star: true, quiet: true}
  garam: {as: garam_masala, accept: [cayenne, cumin, turmeric], optional: 0.6, amount: 0.7 dose}
  soy: soy_sauce
  mirin: {as: mirin, accept: [honey], amount: {honey: 2 tsp, default: 2 tbsp}}
  tang: {pick: [ketchup, worcestershire sauce], accept: [tonkatsu sauce, tomato paste], optional: 1, amount: 1 tbsp}
  pickle: {pick: [pickled ginger], accept: [pickled radish, scallion], optional: 0.8}
steps:
  - {part: rice, when: not protein = any tough_cut}
  - {do: sweat, in: dutch_oven, fat: oil, add: onion, minutes: 8-10, until: soft and golden}
  - {do: brown, in: dutch_oven, add: protein, when: "not protein = any shellfish, any tofu, any canned_bean, chicken breast, chicken tender, turkey breast, any chop", join: true, until: lightly browned,
     start: "[{hot:if}Turn the heat up. |Heat {oil} in {vessel} over medium-high heat. ]", how: {any mince: breaking it up, default: stirring}}
  - {do: bloom, in: dutch_oven, add: [garlic, ginger], start: "[{hot:if}|Heat {oil} in {vessel} over medium heat. ]", join: true}
  - {do: braise, add: [stock, apple, salt], later: {by: protein, any shellfish, any tofu, any canned_bean, chicken breast, chicken tender, turkey breast, any chop: [hard, veg, protein], default: [hard, veg]},
     minutes: 15, how: partly covered}
  - {part: rice, when: protein = any tough_cut, meanwhile: true, before: "[When about 20 minutes remain, start {grain:!any cooked_grain:ref}.]"}
  - {do: fry, in: small_saucepan, fat: butter, add: flour, finish: false, minutes: 6-8, meanwhile: true,
     say: "Meanwhile, cook {fat,add} in {vessel} over medium-low heat, stirring, until light brown, {time}. Stir in {powder,garam} for 30 seconds, then whisk in a ladleful of the broth."}
  - {do: reduce, in: dutch_oven, from: small_saucepan, finish: false, minutes: 3-4,
     say: "Stir this roux into {vessel} with {soy,mirin,tang} and simmer, stirring, until thick and glossy, {time}."}
  - {do: serve, with: [grain, pickle], join: true}
