family: vegetables
aka: [pisto manchego, samfaina, spanish ratatouille]
courses: [main, side, breakfast]
cuisines: [spanish]
title: "Spanish {veg:1} Pisto[{eggs:if} with Fried {eggs:plural}]"
slots:
  veg: {pick: [zucchini], accept: [yellow squash, eggplant, any mushroom, any winter_squash], reject: [_not_european_vegetable, wild mushroom, chanterelle, morel], room: 2, star: true,
        amount: 560 g, cut: cut into 1/2-inch dice, prep: {any winter_squash: "peeled, seeded and diced"}}
  oil: {as: med_oil, amount: 1/3 cup}
  chorizo: {pick: [chorizo], accept: [prosciutto, ham], reject: [mexican chorizo], exact: true, optional: {by: course, side: 0, default: 0.5}, amount: 85 g, cut: diced}
  onion: med_onion
  peppers: {pick: [green bell pepper, red bell pepper], accept: [bell pepper], optional: 1, count: 2, room: 2, star: true, amount: 300 g, cut: diced, quiet: true}
  garlic: med_garlic
  paprika: {pick: [smoked paprika], accept: [paprika, cumin], optional: 1, amount: 1 1/2 tsp, quiet: true}
  herb: {as: med_herb, optional: 0}
  tomato: {as: med_tomato, pick: [tomato], star: true, amount: {any tomato: 500 g, default: 411 g}, cut: {cherry tomato: halved, any tomato: grated or finely chopped}, quiet: true}
  eggs: {pick: [egg], exact: true, optional: {by: course, side: 0, default: 1}, star: true, amount: 4}
  salt: {as: salt, amount: {by: chorizo, none: 1 tsp, default: 1/2 tsp}}
  beans: {pick: [chickpea], accept: [white bean, butter bean], optional: {by: course, main: {by: eggs, none: 1}}, amount: 1 can}
  vinegar: {pick: [sherry vinegar], accept: [red wine vinegar], optional: 1, amount: 2 tsp, quiet: true}
  egg_oil: {as: med_oil, when: eggs, room: 0, amount: 2 tbsp}
  cheese: {pick: [manchego], exact: true, optional: {by: course, side: 0, default: 0.7}, amount: 45 g}
  fresh: med_fresh
  bread: {as: crusty_bread, optional: {by: course, side: 0, default: 1}}
steps:
  - {do: layer_sweat, add: [chorizo, onion, peppers], minutes: 10-12, until: very soft}
  - {do: layer, add: [veg, salt], minutes: 8-10, finish: false, until: starting to soften and color, before: "[{hot:if}Raise the heat a little.]"}
  - {do: layer_bloom, add: [garlic, paprika, herb]}
  - {do: layer_simmer, add: [tomato, beans, salt], minutes: 20-25, finish: false, how: uncovered and stirring now and then, until: thick and jammy, then: "[Stir in {vinegar}.]"}
  - {do: fry, in: nonstick, add: eggs, minutes: 3, finish: false,
     say: "Heat {egg_oil} in {vessel} over medium-high heat. Crack in {add} and fry, spooning the hot fat over them, until the whites are set and lacy, {time}."}
  - {do: serve, in: main_pan, say: "Spoon the pisto into [{eggs:if}shallow bowls|a dish][ and top with {eggs,cheese,fresh}].[ Serve with {bread}.]"}
