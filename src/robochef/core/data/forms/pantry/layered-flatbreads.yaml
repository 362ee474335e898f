family: flatbread
aka: [flaky flatbread]
courses: [bread, side, breakfast, appetizer]
salt: 0.9
baking: true
title: "Flaky [{cheese,paste,fresh,nuts,spice,woody,mash,meal} ]Skillet Breads"
slots:
  flour: {pick: [flour], accept: [any flour], exact: true, star: true, quiet: true, amount: {by: meal, none: 2 cup, default: 1 1/2 cup}}
  meal: {accept: [any other_flour, cornmeal, semolina, quick oat, oat], reject: [coconut flour, vital wheat gluten], optional: 0, amount: 1/2 cup}
  lift: {accept: [any leavener, milk powder], optional: 0, room: 2, each: true, amount: {baking soda: 1/4 tsp, milk powder: 3 tbsp, default: 1 tsp}, quiet: true}
  mash: {accept: [pumpkin puree, sweet potato puree, mashed potato, avocado], optional: 0, amount: 120 g, cut: {avocado: mashed}}
  egg: {accept: [egg, egg yolk], exact: true, optional: 0, when: not mash, amount: 1}
  liquid:
    pick: [water]
    accept: [any milk, any buttermilk, yogurt, coconut milk, half-and-half, beer, any stock]
    reject: [flavored yogurt]
    amount: {by: mash, none: {by: egg, none: {any yogurt: 1 cup, water: 2/3 cup, default: 3/4 cup}, default: {any yogurt: 2/3 cup, default: 1/2 cup}}, default: 1/4 cup}
  sweet: {accept: [brown sugar, jaggery, honey, maple syrup, molasses], optional: 0, amount: 1 tbsp}
  salt: {pick: [salt], accept: [any salt], amount: {by: cheese, none: {by: paste, none: 3/4 tsp, default: 1/2 tsp}, default: 1/2 tsp}}
  butter: {pick: [butter], otherwise: [olive oil], accept: [_cooking_fat], amount: 1/4 cup, prep: {any oil: "", default: melted}, quiet: true}
  cheese: {accept: [_cheese], optional: 0, room: 2, amount: 0.9 dose}
  paste: {accept: [tahini, pesto, chutney, curry paste, ginger-garlic paste, harissa, tapenade, miso, gochujang, tomato paste, chili crisp, any mustard, any finishing_oil, any vinegar, any mayonnaise], reject: [wasabi], optional: 0, room: 2,
          amount: {any finishing_oil, any vinegar: 2 tsp, default: 2 tbsp}}
  nuts: {accept: [any nut, any seed, any coconut, olive, sun-dried tomato, cooked bacon], reject: [trail mix, basil seed], optional: 0, room: 2, amount: {any seed: 3 tbsp, default: 1/3 cup},
         prep: {lotus seed: crushed, any seed, desiccated coconut: "", fresh coconut: grated, default: finely chopped}}
  spice: {as: cuisine_rub, pick: ["za'atar", cumin seed, nigella seed], accept: [_savory_spice, peppercorn, white pepper], reject: [_odd_spice], optional: {by: cheese, none: {by: paste, none: {by: nuts, none: 0.5}}}, count: 1,
          prep: {peppercorn, sichuan peppercorn, coriander seed, fennel seed: crushed, curry leaf: finely shredded}}
  woody: {accept: [_cooking_herb], reject: [lavender], optional: 0, room: 2, amount: 1.5 dose}
  fresh: {pick: [scallion, chive, cilantro], accept: [any soft_herb, any scallion, garlic, ginger, any fresh_chile, shallot, any zest], optional: 0.7, room: 3, each: true, amount: {any soft_herb: 2 dose, shallot: 2, scallion: 6, jalapeno: 2, default: 1.3 dose},
          cut: {any zest: "", default: finely chopped}}
  oil: {as: neutral_oil, quiet: true}
steps:
  - {do: knead, in: bowl, minutes: 5, work: 3, say: "Mix {flour,meal,lift,salt} in {vessel}. Stir in {mash,egg,sweet,liquid} and knead until soft and smooth, {time}."}
  - {do: rest, minutes: 30, join: true, say: "Cover and let rest for {time:exact}."}
  - {do: do, work: 12, say: "Cut into {6} pieces and roll each as thin as you can. Brush with {butter,paste}[ and scatter with {cheese,nuts,spice,woody,fresh}]. Roll each up into a rope and coil it into a spiral."}
  - {do: rest, minutes: 15, say: "Let the coils rest for {time:exact}, then roll each out into a 7-inch round."}
  - {do: fry, in: skillet, from: bowl, finish: false, minutes: 25,
     say: "Cook one at a time in {vessel} over medium heat, with a little of {oil}, until golden and crisp, 2 to 3 minutes a side. Clap each between your hands in a towel to loosen the layers, and serve warm."}
