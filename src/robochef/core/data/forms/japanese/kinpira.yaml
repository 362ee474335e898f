family: vegetables
aka: [kinpira gobo, soy-glazed vegetables, daigaku imo]
courses: [side]
cuisines: [japanese]
title: "Japanese [{paste:=miso}-|{salty:!tamari, coconut aminos:if}Soy-]Glazed {hard,beans:plural}"
salt: 0.8
slots:
  beans: {accept: [any canned_bean, tofu, fried tofu, chestnut], reject: [_imitation, canned lentil], optional: 0, star: true,
      amount: {any canned_bean: 1 can, default: 280 g}}
  hard:
    pick: [carrot, sweet potato, kabocha squash, lotus root]
    accept: [_hard_vegetable, brussels sprout, cauliflower, radish, pearl onion]
    reject: [cassava, spaghetti squash, breadfruit, true yam, plantain]
    room: 3
    star: true
    amount: {by: beans, none: 600 g, default: 300 g}
    cut: {baby potato, brussels sprout, radish: halved, pearl onion, baby carrot: "", default: cut into bite-size pieces}
  oil: {as: neutral_oil, accept: [any oil, any butter]}
  onion: wok_onion
  aromatics: {pick: [ginger], accept: [garlic], optional: 1, room: 2, each: true, amount: {ginger: 2 tsp, garlic: 3, default: 1 dose}}
  chile: {as: seed_heat, amount: 0.6 dose}
  paste: {pick: [miso], optional: 0.4, amount: 1 tbsp}
  salty: {as: soy_sauce, amount: {by: paste, none: 2 tbsp, default: 1 tbsp}}
  wine: {as: mirin, accept: [sake, sherry, orange juice]}
  sweet: {as: cooks_sugar, accept: [honey, maple syrup, molasses, palm sugar], amount: 2 tsp}
  liquid: {pick: [dashi], otherwise: [water], accept: [any stock], amount: {by: hard, beet: 1 1/2 cup, default: 3/4 cup}}
  last: {as: sesame_oil, accept: [rice vinegar, lemon juice, lime juice], room: 2, amount: 1 tsp}
  topping: {pick: [sesame seed], accept: [scallion, chive, cilantro, parsley, shichimi togarashi, peanut, cashew, walnut, almond], optional: 1, room: 2, each: true,
      amount: {scallion: 2, default: 0.8 dose}}
  seed_spice: {accept: [cumin, ground coriander, cumin seed, paprika, smoked paprika, garlic powder, onion powder, ground ginger, turmeric, curry powder], optional: 0,
      room: 2, each: true, amount: 0.6 dose}
steps:
  - {do: whisk, add: [paste, salty, wine, sweet, liquid]}
  - {do: brown, in: deep_skillet, fat: oil, add: [hard, onion], minutes: 4-5, until: golden at the edges}
  - {do: bloom, add: [aromatics, chile, seed_spice], minutes: 0.5, join: true}
  - {do: braise, from: small_bowl, add: beans, minutes: 6, pace: 0.9,
     say: "Pour in the sauce[ and add {add}]. Cover and simmer over medium-low heat until {hard:ref} {hard:is} just tender, {time}."}
  - {do: reduce, finish: false, minutes: 3-4, say: "Uncover, raise the heat and boil, turning gently, until the liquid has become a shiny glaze, {time}.[ Stir in {last}.]"}
  - {do: serve, add: topping, how: warm, join: true}
