family: dressing
aka: [nuoc cham, nuoc mam, nam jim, dumpling sauce]
courses: [sauce]
cuisines: [vietnamese, thai, chinese, japanese, korean]
title: "[{cuisine} ][{aromatics:1} and {sour} |{sour} ]Dipping Sauce"
serves: 8
salt: 6
slots:
  base: {pick: {by: cuisine, vietnamese, thai: [fish sauce], default: [soy sauce]}, reject: [dark soy sauce], star: true, quiet: true, amount: 1/4 cup}
  sour: {pick: {by: cuisine, vietnamese, thai: [lime juice], chinese: [black vinegar], japanese: [lemon juice, rice vinegar], korean: [rice vinegar]},
      accept: [white vinegar, yuzu juice], star: true, amount: {any citrus_juice: 1/4 cup, default: 3 tbsp}}
  sweet: {as: cooks_sugar, pick: {by: cuisine, thai: [palm sugar], japanese: [mirin], default: [sugar]},
      amount: {by: cuisine, vietnamese: 1/4 cup, thai, japanese: 2 tbsp, default: 2 tsp}}
  water: {pick: [water], amount: {by: cuisine, vietnamese: 2/3 cup, default: 2 tbsp}}
  aromatics: {pick: {by: cuisine, chinese, japanese: [ginger], default: [garlic]}, accept: [shallot, lemongrass], optional: 1, room: 2, star: true,
      amount: {shallot: 1, default: 0.8 dose}}
  chile: {as: seed_heat, pick: {by: cuisine, vietnamese, thai: [thai chile], chinese: [chile oil], japanese: [shichimi togarashi], korean: [gochugaru]},
      optional: 1, amount: 0.8 dose}
  sesame: {as: sesame_oil, optional: {by: cuisine, chinese, korean: 1}}
  fresh: {pick: {by: cuisine, thai: [cilantro], vietnamese: [carrot], korean: [scallion, sesame seed], default: [scallion]}, accept: [mint, chive, peanut],
      optional: 1, count: 2, each: true, amount: {sesame seed: 2 tsp, default: 2 tbsp}, cut: {carrot: finely grated}}
steps:
  - {do: whisk, add: [sweet, water, sour], until: dissolved}
  - {do: stir, add: [base, aromatics, chile, sesame, fresh], then: "Let it stand for 10 minutes, so that the flavors mingle.", work: 10}
  - {do: serve, say: "Serve in small bowls, or cover and refrigerate for up to 3 days."}
