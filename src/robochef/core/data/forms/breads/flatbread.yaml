family: flatbread
aka: [naan, pita, batbout, skillet bread]
means: {flatbread: [], naan: [indian], pita: [greek], batbout: [moroccan]}
courses: [bread, side]
cuisines: [plain, indian, middle_eastern, greek, moroccan]
serves: 8
makes: "{8} flatbreads"
baking: true
title:
  by: cuisine
  indian: "[{garlic} |{spice:1} ]Naan"
  greek: "Skillet Pita[ with {spice:1}]"
  moroccan: "Batbout[ with {spice:1:plural}]"
  default: "[{garlic,spice,herb} ]Skillet Flatbreads"
slots:
  flour: {as: dough_flour, pick: [flour], amount: {by: whole, none: 3 cup, default: 2 cup}}
  whole: {pick: {by: cuisine, moroccan: [semolina]}, accept: [whole wheat flour], optional: 1, amount: 3/4 cup}
  yeast: {as: instant_yeast, amount: {fresh yeast: 12 g, default: 1 1/2 tsp}}
  sugar: {pick: [sugar], accept: [honey], amount: 1 tsp, quiet: true}
  salt: [salt, 1 1/4 tsp]
  yogurt: {pick: [yogurt], accept: [any yogurt], optional: {by: cuisine, moroccan, middle_eastern: 0, default: 1}, amount: 1/2 cup, quiet: true}
  egg: {accept: [egg], exact: true, optional: 0, amount: 1}
  water: {as: warm_water, accept: [milk], amount: {by: egg, none: {by: yogurt, none: 1 cup, default: 2/3 cup}, default: {by: yogurt, none: 3/4 cup, default: 1/2 cup}}}
  oil: {as: olive_oil, pick: {by: cuisine, indian: [vegetable oil], default: [olive oil]}}
  finish_fat: {as: melted_butter, pick: {by: cuisine, indian: [ghee], default: [olive oil]}, amount: 3 tbsp}
  garlic: {as: garlic, optional: {by: cuisine, indian: 1, plain: 0.8, default: 0}}
  spice:
    pick: {by: cuisine, indian: [nigella seed], middle_eastern: ["za'atar"], greek: [dried oregano], moroccan: [sesame seed]}
    accept: [cumin seed, fennel seed, sumac, red pepper flake, rosemary, thyme]
    optional: 1
    room: 2
    amount: {"za'atar": 2 tbsp, default: 1 dose}
  herb: {pick: {by: cuisine, indian: [cilantro], plain: [parsley]}, accept: [chive, mint, dill], optional: 1, amount: 2 tbsp}
steps:
  - {do: mix, add: [flour, whole, yeast, sugar, salt], then: "Add {water,yogurt,egg,oil} and stir to a soft dough."}
  - {do: knead, minutes: 6-8}
  - {do: rise, minutes: 60, join: true}
  - {do: do, work: 15, say: "Cut into {8} pieces, shape into balls and rest for 10 minutes. Roll each out a scant 1/4 inch thick."}
  - {do: fry, in: heavy_skillet, from: bowl, minutes: 3, work: 18, finish: false,
     say: "Heat {vessel} over medium-high heat. Cook one at a time, dry, until blistered and spotted brown, 1 to 2 minutes a side. Stack them under a towel."}
  - {do: melt, say: "[Warm {finish_fat} with {garlic,spice} for 1 minute and brush it over them|Brush with {finish_fat}].[ Sprinkle with {herb}.]"}
vessels: {heavy_skillet: [a heavy skillet, the skillet]}
