family: noodle_soup
aka: [miso ramen, shoyu ramen, noodle soup, noodles]
courses: [main, soup]
cuisines: [japanese]
title: "[{chile:=doubanjiang, chili crisp, sriracha, chili garlic sauce:if}Spicy ][{miso:if}Miso|Shoyu] Ramen[ with {protein,veg:plural}]"
vessels: {pasta_pot: [another pot, the pot]}
slots:
  noodles: {pick: [ramen noodle], accept: [instant ramen], star: true, quiet: true, amount: {fresh udon noodle: 800 g, default: 320 g}}
  protein: {as: wok_protein, pick: [ground pork, chicken thigh, tofu],
      accept: [_quick_meat, any mince, shrimp, scallop, salmon, any tofu, any cooked_meat, bacon], quiet: false, amount: {any cured: 170 g, default: 340 g}}
  oil: {as: neutral_oil, amount: 1 tbsp}
  garlic: garlic
  ginger: ginger
  chile: {as: seed_heat, pick: [doubanjiang], optional: 0.3, amount: 0.6 dose}
  stock: {pick: [chicken stock], accept: [any stock], amount: {clam juice: 1 cup, default: 2 1/2 cup}}
  dashi: {pick: [dashi], otherwise: [water], amount: {by: stock, clam juice: 4 1/2 cup, default: 3 cup}}
  miso: {pick: [miso], optional: 0.6, amount: 1/3 cup}
  soy: {as: soy_sauce, amount: {by: miso, none: 3 tbsp, default: 1 tbsp}}
  glaze: {same: soy, when: [protein, not protein = any cured], amount: 2 tsp}
  glaze_sugar: {pick: [sugar], when: glaze, optional: 1, room: 0, amount: 1 tsp}
  mirin: {as: mirin, accept: [sake]}
  veg: {as: soup_veg, pick: [shiitake, bok choy, corn, bean sprout, spinach], count: 1-2, star: false}
  eggs: {pick: [egg], exact: true, optional: 1, amount: 4}
  sesame: sesame_oil
  scallions: scallions
  topping: {pick: [nori], accept: [sesame seed, shichimi togarashi, kimchi, pickled ginger, cilantro, chive, parsley], optional: 1, room: 2}
steps:
  - {do: boil, add: eggs, minutes: 7, finish: false, to: medium_bowl,
     say: "Lower {add} into a saucepan of boiling water and cook for {time:exact}. Cool in cold water, peel and halve."}
  - {do: wok_sear, in: pot, level: medium-high, fat: oil, add: protein,
     say: "{start}Add {add} and stir-fry[, {how},] until {until}, {time}.[ Stir in {glaze,glaze_sugar} until glazed.] Transfer to a plate."}
  - {do: bloom, in: pot, add: [garlic, ginger, chile], start: "[{hot:if}Turn the heat to medium. |Heat {oil} in {vessel} over medium heat. ]", join: true}
  - {do: simmer, in: pot, add: [stock, dashi, soy, mirin], later: veg, minutes: 10, until: just tender,
     say: "[{hot:if}Add {add} and bring to a boil, scraping the bottom.|Bring {add} to a boil in {vessel}.] Simmer for {time}.",
     then: "[Off the heat, loosen {miso} with a ladleful of the broth and stir it in.]"}
  - {do: boil, in: pasta_pot, add: noodles, meanwhile: true,
     say: "Meanwhile, boil {add} in {vessel} of unsalted water until just tender, {time}. Drain and divide among deep bowls."}
  - {do: serve, say: "Ladle the hot soup over[ and top with {protein,eggs,scallions,topping}].[ Finish with {sesame}.]"}
