family: soup
aka: [miso shiru, tonjiru, japanese soup]
courses: [soup, appetizer, side, breakfast]
cuisines: [japanese]
title: "Miso Soup[ with {protein,veg:plural}]"
slots:
  protein: {as: soup_protein, pick: [silken tofu],
      accept: [tofu, fried tofu, salmon, any white_fish, shrimp, clam, chicken thigh, chicken breast, pork tenderloin, pork chop],
      amount: {clam: 500 g, default: 250 g}}
  veg: {as: soup_veg, pick: [shiitake, spinach, daikon, enoki, napa cabbage], accept: [_cooked_vegetable, _greens, bean sprout, onion, leek], optional: 0.6,
      amount: {any cooking_leaf, any mushroom, any onion: 115 g, default: 200 g}}
  dashi: {pick: [dashi], accept: [vegetable stock, chicken stock, mushroom stock], amount: 4 1/2 cup}
  ginger: {as: ginger, optional: 0, amount: 1 tsp}
  miso: {pick: [miso], amount: 1/4 cup, star: true, quiet: true}
  seaweed: {pick: [wakame], accept: [nori], optional: 0.9}
  extra: {accept: [soy sauce, mirin, sake, sesame oil], optional: 0, room: 2, amount: 1 tsp}
  scallions: {as: scallions, amount: 2}
  topping: {accept: [shichimi togarashi, sesame seed, chive], optional: 0, amount: 0.4 dose}
  grain: {optional: {by: course, breakfast: 1}}
steps:
  - part: rice
  - {do: simmer, in: pot, later: [veg, protein], minutes: 2, before: "Bring {dashi,ginger} to a gentle simmer in {vessel}.",
     say: "[Add {add} and cook[ until {until}, {time}| for {time}].]",
     then: "[{protein:=clam:if}Discard any that stay shut.]"}
  - {do: do, add: miso, work: 2,
     say: "Take the pot off the heat. Loosen {add} with a ladleful of the broth, then stir it back in. Don't let it boil again, which dulls the flavor."}
  - {do: stir, add: [seaweed, extra], join: true}
  - {do: serve, say: "Ladle into bowls[, top with {scallions,topping}] and serve at once[, with {grain}]."}
