family: salsa
aka: [chutney, idli chutney, dosa chutney, peanut chutney]
courses: [sauce]
cuisines: [indian]
title: "{coconut} and {body,dals:1} Chutney"
serves: 6
salt: 0.9
slots:
  coconut: {pick: [fresh coconut], accept: [desiccated coconut, coconut flake], star: true, amount: 1 cup}
  dals: {accept: [chana dal, urad dal, toor dal, moong dal, red lentil], optional: 0, room: 2, star: true, amount: 1/4 cup, prep: "", size: 0.08}
  body: {pick: [roasted gram], otherwise: [peanut], accept: [peanut, cashew, sesame seed], optional: {by: dals, none: 1}, star: true, amount: 1/4 cup, cut: ""}
  chile: {as: green_chile, cut: roughly chopped, quiet: true}
  ginger: {as: ginger, accept: [garlic, shallot], room: 2, amount: 10 g, cut: roughly chopped}
  herb: {accept: [cilantro, mint], optional: 0, room: 2, amount: 1/2 cup}
  sour: {pick: [tamarind paste, lemon juice], accept: [lime juice, yogurt], reject: [flavored yogurt], optional: 1, amount: {tamarind paste: 1 tsp, any yogurt: 1/4 cup, default: 1 tbsp}, quiet: true}
  water: [water, 3/4 cup]
  oil: {as: indian_oil, pick: [coconut oil], otherwise: [vegetable oil], amount: 1 tbsp}
  seeds: {as: indian_seeds, pick: [mustard seed, curry leaf, dried red chile], accept: [cumin seed, asafoetida], count: 3, optional: null}
steps:
  - {do: toast, in: small_skillet, heat: simmer, add: dals, minutes: 5-6, to: blender, work: 5,
     say: "Toast {add} in {vessel}, dry, over medium heat, stirring, until deep golden, {time}. Cool, and grind to a powder in {vessel:to}."}
  - {do: blend, add: [coconut, body, chile, ginger, herb, sour, salt, water], minutes: 2, then: Scrape into a bowl.}
  - {do: temper, in: small_saucepan, fat: oil, add: seeds, until: crackling, then: Pour over the chutney.}
  - {do: serve, how: at room temperature, then: It keeps for 2 days in the refrigerator., join: true}
