family: pilaf
aka: [japanese mixed rice, gomoku gohan, kamameshi]
courses: [side, main, breakfast]
cuisines: [japanese]
title: "Takikomi Gohan with [{protein,beans:1:plural}[ and {veg:1:plural}]|{veg:1:plural}]"
slots:
  beans: {accept: [any canned_bean, chestnut], optional: 0, star: true, amount: {chestnut: 140 g, default: 1 can}}
  protein: {pick: [chicken thigh, salmon], otherwise: [tofu], accept: [any poultry_cut, pork tenderloin, pork chop, any mince, fried tofu, tuna, canned mackerel, canned salmon,
      mackerel, trout, sea bream, cod, ham, smoked sausage], reject: [_imitation, _not_bite_size], optional: {by: course, main, breakfast: {by: beans, none: 1}},
      star: true, amount: {any canned_fish: 2 can, any deli, any smoked_sausage: 140 g, default: {by: course, side: 170 g, default: 340 g}},
      cut: {any mince: pinched into small pieces, any white_fish, any oily_fish, any canned_fish: "", default: cut into 1/2-inch pieces}, size: {any white_fish, any oily_fish: 2}}
  veg: {pick: [shiitake, carrot], accept: [any mushroom, _hard_vegetable, burdock, bamboo shoot, corn, edamame, pea, green bean, asparagus, tomato],
      reject: [cassava, spaghetti squash, breadfruit, true yam, plantain, beet], count: 2, room: 3, star: true, amount: 250 g,
      cut: {carrot: cut into matchsticks, any potato, any root, any winter_squash: cut into 1/2-inch dice}, size: 0.8}
  rice: {pick: [short-grain rice], star: true, quiet: true, amount: 1 1/2 cup}
  dashi: {pick: [dashi], otherwise: [water], accept: [chicken stock, vegetable stock], amount: 1 2/3 cup}
  soy: soy_sauce
  pinch: {pick: [salt], when: soy = coconut aminos, room: 0, amount: 1/2 tsp}
  mirin: mirin
  sake: {as: sake, amount: 1 tbsp}
  ginger: {as: ginger, accept: [garlic], amount: 2 tsp}
  butter: {accept: [butter, sesame oil], optional: 0, amount: 1 tbsp}
  topping: {pick: [scallion, sesame seed], accept: [nori, shiso, chive, parsley, furikake], optional: 1, count: 2, each: true, amount: {scallion: 2, default: 0.8 dose}}
steps:
  - {do: soak, in: bowl, add: rice, minutes: 20}
  - {do: braise, in: dutch_oven, add: [rice, dashi, soy, pinch, mirin, sake, ginger], minutes: 18, finish: false, pace: 0.8,
     until: "the liquid is absorbed[ and {protein:!any tofu, any canned_fish, any deli:ref} {protein:is} cooked through]",
     say: "Put {add} in {vessel}, with {protein,beans,veg} on top, and don't stir. Bring to a boil, cover tightly and cook on low until {until}, {time}."}
  - {do: rest, minutes: 10, say: "Leave covered, off the heat, for {time:exact}. [Flake {protein:ref:=any white_fish, any oily_fish}, discarding any skin. ]Fold everything together[ with {butter}]."}
  - {do: serve, add: topping, join: true}
