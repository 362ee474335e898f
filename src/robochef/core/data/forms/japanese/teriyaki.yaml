family: skillet
aka: [chicken teriyaki, salmon teriyaki, teriyaki chicken, teriyaki salmon]
courses: [main]
cuisines: [japanese]
title: "[{miso:if}Miso |{sweet:=honey} ]Teriyaki {protein:plural}[ with {veg:plural}]"
slots:
  protein:
    pick: [chicken thigh, salmon, tofu]
    accept: [any poultry_cut, any steak, pork chop, pork tenderloin, _fish_fillet, shrimp, scallop, any tofu, eggplant, portobello]
    reject: [_imitation, _not_bite_size, quorn]
    star: true
    amount: {any tofu: 450 g, any shellfish, any mushroom: 500 g, default: 640 g}
    cut: {chicken breast, turkey breast: halved into thin cutlets, pork tenderloin: cut into 3/4-inch medallions, any tofu, eggplant: cut into 1/2-inch slabs,
        any white_fish, any oily_fish, beef tenderloin: cut into portions, default: ""}
    size: {tuna steak: 0.5, any steak: 1.6, any poultry_cut, any chop, any oily_fish, any white_fish: 1.2, any shellfish: 0.8}
  starch: {pick: [potato starch, cornstarch], optional: {by: protein, tuna steak, any steak, any shellfish, any mushroom: 0, default: 1}, amount: 2 tbsp}
  oil: {as: neutral_oil, amount: {by: protein, eggplant: 4 tbsp, default: 2 tbsp}, divided: true}
  veg: {as: wok_veg, pick: [broccoli, bok choy, sugar snap pea, asparagus, green bean], count: 1, optional: 1, star: false}
  onion: wok_onion
  salt: {as: salt, amount: 1/4 tsp}
  soy: {as: soy_sauce, amount: 3 tbsp, accept: [teriyaki sauce]}
  mirin: {as: mirin, amount: 3 tbsp}
  sake: {as: sake, accept: [sherry, rice wine, white wine, orange juice, pineapple juice], otherwise: [water], amount: 3 tbsp}
  sweet: {as: cooks_sugar, amount: {by: mirin, none: 2 tbsp, default: 1 tbsp}}
  miso: {accept: [miso], optional: 0, amount: 1 tbsp}
  ginger: {as: ginger, accept: [ground ginger], amount: {ground ginger: 1/2 tsp, default: 2 tsp}, optional: 0.8}
  garlic: {as: garlic, optional: 0}
  extra: {accept: [sesame oil, rice vinegar, lemon juice, lime juice, sriracha, red pepper flake, wasabi], optional: 0, room: 2,
      amount: {red pepper flake, wasabi: 1/2 tsp, default: 2 tsp}}
  scallions: scallions
  seeds: {as: sesame_seeds, accept: [black sesame seed, shichimi togarashi, furikake, nori], amount: 0.8 dose}
steps:
  - part: rice
  - {do: whisk, add: [soy, mirin, sake, sweet, miso, ginger, garlic, extra]}
  - {do: wok_toss, in: nonstick, level: medium-high, fat: oil, later: [onion, veg], to: platter,
     next: "Add {add} and stir-fry[ until {until}, {time:exact} more| for {time}].", then: "[Season with {salt}. ]Transfer to {vessel:to} and cover to keep warm."}
  - {do: sear, in: nonstick, fat: oil, add: protein, before: "Pat {protein:ref} dry[ and dust lightly with {starch}].",
     until: {tuna steak: seared outside, any tofu: golden and crisp, eggplant, any mushroom: browned and tender, any steak: "{done}", default: "golden and {done}"}}
  - {do: reduce, from: small_bowl, when: "protein = tuna steak, any shellfish, any steak, any white_fish, any oily_fish", finish: false, minutes: 2-3,
     say: "Lift {protein:ref} out. Pour in the sauce and boil until syrupy, {time}. Off the heat, return {protein:ref} and turn to coat."}
  - {do: reduce, from: small_bowl, when: "not protein = tuna steak, any shellfish, any steak, any white_fish, any oily_fish", finish: false, minutes: 3,
     say: "Turn the heat to medium, pour in the sauce and let it bubble, turning and basting {protein:ref}, until it is a shiny glaze, {time}."}
  - {do: serve, before: "[Slice {protein:ref:=any steak, any poultry_cut, pork chop}. ][Arrange on {veg:ref} and spoon the glaze over everything|Spoon the glaze over].", add: [scallions, seeds], with: grain}
