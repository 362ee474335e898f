family: noodles
aka: [ddeokbokki, dukbokki, spicy rice cakes]
courses: [main, snack]
cuisines: [korean]
title: "Tteokbokki[ with {veg,eggs:plural}]"
slots:
  cakes: {pick: [korean rice cake], star: true, quiet: true, amount: 680 g}
  eggs: {pick: [egg], exact: true, optional: 0.8, amount: 4}
  liquid: {pick: [dashi], otherwise: [water], accept: [any stock], amount: 3 cup}
  paste: {pick: [gochujang], amount: 1/4 cup, quiet: true}
  flakes: {pick: [gochugaru], optional: 1, amount: 2 tsp}
  soy: {as: soy_sauce, optional: 1, amount: 1 tbsp}
  sweet: {as: cooks_sugar, amount: 2 tbsp}
  garlic: garlic
  veg: {as: soup_veg, pick: [cabbage], accept: [any cabbage, carrot, any mushroom, onion, bok choy, kimchi, smoked sausage, hot dog, fried tofu], star: false,
      cut: {any cabbage: cut into bite-size pieces}}
  sesame: sesame_oil
  scallions: scallions
  seeds: sesame_seeds
steps:
  - {do: boil, in: saucepan, add: eggs, minutes: 9, to: plate, say: "Boil {add} in {vessel} of water for {time:exact}, cool in cold water and peel."}
  - {do: soak, in: bowl, add: cakes, minutes: 10, meanwhile: true, say: "Soak {add} in warm water for {time:exact}, pull them apart and drain."}
  - {do: simmer, in: deep_skillet, add: [cakes, veg], minutes: 10-12, before: "Whisk {liquid,paste,flakes,soy,sweet,garlic} in {vessel} and bring to a boil.",
     say: "Add {add} and simmer, stirring often, until soft and chewy and the sauce is thick and shiny, {time}."}
  - {do: serve, before: "[Stir in {eggs,sesame}.]", add: [scallions, seeds], how: hot}
