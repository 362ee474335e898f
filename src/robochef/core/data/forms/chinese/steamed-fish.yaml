family: steamed
aka: [cantonese fish, ginger scallion fish]
courses: [main]
cuisines: [chinese]
title: "Cantonese Steamed {protein:plural} with {ginger,beans,scallions:plural}"
slots:
  protein:
    pick: [sea bass, cod, snapper, salmon]
    otherwise: [silken tofu]
    accept: [_fish_fillet, shrimp, scallop, silken tofu]
    reject: [eel, smoked haddock, tuna steak, swordfish, fresh sardine, herring, skate]
    star: true
    amount: 600 g
    cut: {any white_fish, any oily_fish: cut into portions, silken tofu: thickly sliced}
    size: {any white_fish, any oily_fish, silken tofu: 1.35}
  wine: shaoxing
  ginger: {pick: [ginger], amount: 30 g, cut: cut into fine matchsticks}
  beans: {pick: [fermented black bean], accept: [black bean sauce], optional: 0.25, amount: 1 tbsp}
  garlic: {as: garlic, optional: 0}
  veg: {as: soup_veg, pick: [bok choy, chinese broccoli], accept: [_greens, broccoli, asparagus, snow pea, sugar snap pea, green bean, napa cabbage],
      star: false, room: 2, amount: 340 g, size: 1}
  soy: {as: soy_sauce, amount: 3 tbsp}
  sweet: {as: cooks_sugar, amount: 1 tsp}
  water: [water, 2 tbsp]
  sesame: {as: sesame_oil, accept: [rice vinegar, lime juice, white pepper], room: 2, amount: {white pepper: 1/4 tsp, default: 1 tsp}}
  scallions: {as: scallions, amount: 4, cut: finely shredded}
  chile: {as: thai_chile, pick: [red chile], optional: 0.4}
  oil: {as: neutral_oil, amount: 3 tbsp}
  herb: {as: cilantro, accept: []}
steps:
  - part: rice
  - {do: whisk, add: [soy, sweet, water, sesame]}
  - {do: steam, add: protein,
     say: "Lay {add} on a heatproof plate and scatter with {wine,ginger,beans,garlic}. Set it on a rack over boiling water in a wok or wide pot, cover and steam until {until}, {time}."}
  - {do: boil, in: saucepan, later: veg, meanwhile: true, until: just tender,
     say: "Meanwhile, cook {add} in {vessel} of boiling salted water[ until {until}, {time}| for {time}].", then: Drain.}
  - {do: fry, in: small_skillet, finish: false, minutes: 1-2,
     say: "Pour off the liquid from the plate[ and pile {scallions,chile} on top]. Heat {oil} in {vessel} until it shimmers, {time}, and carefully pour it over so that it sizzles. Spoon the sauce around."}
  - {do: serve, add: herb, with: [grain, veg]}
