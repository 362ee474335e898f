family: sauce
aka: [scallion oil, ginger scallion oil]
courses: [sauce]
cuisines: [chinese]
title: "Sizzled {aromatics:1} and {herbs:1} Sauce"
serves: 6
salt: 2
slots:
  aromatics: {pick: [ginger], accept: [garlic, shallot], room: 2, star: true, amount: {ginger: 40 g, garlic: 4, shallot: 1}, cut: minced}
  herbs: {pick: [scallion], accept: [cilantro, chive, garlic chive, parsley, basil, thai basil, mint, leek], count: 2, room: 3, each: true, star: true,
      amount: {scallion, leek: 75 g, default: 1/2 cup}, cut: finely chopped}
  chile: {as: seed_heat, accept: [any fresh_chile, red pepper flake, sichuan peppercorn, white pepper, five-spice powder, sesame seed], room: 2, amount: 0.6 dose}
  sweet: {as: cooks_sugar, amount: 1/2 tsp}
  oil: {as: neutral_oil, accept: [peanut oil, canola oil, grapeseed oil, avocado oil, sunflower oil], amount: 1/3 cup}
  salty: {as: soy_sauce, accept: [oyster sauce], amount: 2 tbsp}
  sour: {as: rice_vinegar, amount: 2 tsp}
  sesame: {as: sesame_oil, amount: 1 tsp}
steps:
  - {do: mix, in: medium_bowl, add: [aromatics, herbs, chile, sweet], say: "Mix {add} in a deep heatproof bowl."}
  - {do: bloom, in: small_saucepan, add: oil, from: medium_bowl, minutes: 2,
     say: "Heat {add} in {vessel} over medium-high heat until it shimmers, {time}. Standing back, pour it into the bowl, where it will sizzle, and stir."}
  - {do: stir, add: [salty, sour, sesame], then: Let it stand for 10 minutes., work: 10}
  - {do: serve, say: "Spoon over anything poached, steamed or grilled. It keeps for 3 days in the refrigerator."}
