family: yeast_bread
aka: [rolls, buns, bread rolls, milk buns, garlic rolls]
means: {dinner rolls: [], rolls: [], garlic rolls: [garlic]}
courses: [bread, side]
cuisines: [plain, american, caribbean]
serves: 12
makes: "{12} rolls"
pan: [dish, 9-by-13-inch]
baking: true
title: "Soft [{puree} |{garlic,cheese,herb,extra} |{milk:=coconut milk:if}Coconut |{sweet:=honey} |{seeds} |Pull-Apart ]Rolls"
slots:
  flour: {as: dough_flour, amount: 3 1/4 cup}
  yeast: instant_yeast
  salt: [salt, 1 1/4 tsp]
  sweet: {pick: {by: cuisine, caribbean: [sugar], default: [sugar, honey]}, amount: 3 tbsp}
  powder: {accept: [potato flake, cornmeal, milk powder, chickpea flour, semolina, any oats], optional: 0, amount: 3 tbsp}
  puree: {accept: [pumpkin puree, sweet potato puree, mashed potato], optional: 0, amount: 2/3 cup}
  milk: {pick: {by: cuisine, caribbean: [coconut milk], default: [milk]}, otherwise: [water], accept: [any milk, buttermilk], amount: {by: puree, none: 1 cup, default: 1/2 cup}, prep: lukewarm, quiet: true}
  eggs: {as: eggs, exact: true, optional: 1, amount: 1}
  water: {as: warm_water, when: not eggs, amount: 2 tbsp}
  butter: {as: melted_butter, accept: [any butter, shortening], amount: 1/4 cup}
  glaze: {same: butter, amount: {any oil: 1 tbsp, default: 2 tbsp}, prep: {any oil: "", default: melted}}
  garlic: {as: garlic, optional: {by: cuisine, plain, american: 0.25, default: 0}, amount: {garlic: 2, default: 1/2 tsp}, accept: [garlic powder]}
  herb: {pick: {by: garlic, garlic: [parsley]}, accept: [chive, dill, rosemary, thyme, italian seasoning], optional: 1, amount: 1.2 dose}
  cheese: {accept: [parmesan, cheddar, gruyere, asiago], optional: 0, amount: 50 g}
  extra: {accept: [any chocolate, any dried_fruit, any nut], reject: [trail mix, banana chip], when: ["not garlic", "not cheese"], optional: 0, room: 2, amount: 2/3 cup}
  seeds: {accept: [sesame seed, poppy seed, nigella seed], optional: 0, amount: 2 tsp}
steps:
  - {do: mix, add: [flour, powder, yeast, salt], then: "Add {milk,water,puree,eggs,sweet,butter} and stir to a soft, slightly sticky dough."}
  - {do: knead, then: "[Knead in {cheese,herb,extra}.]"}
  - {do: rise, join: true}
  - {do: rise, in: pan, from: bowl, minutes: 35-45, work: 8, until: puffy and touching, before: "Grease {vessel}. Cut the dough into {12} pieces, roll each into a tight ball and space them evenly in it."}
  - {do: bake, join: true, oven: 375, minutes: 20-24, before: "[Dampen the tops and sprinkle with {seeds}.]", until: golden brown (190°F inside)}
  - {do: melt, work: 2, say: "[Warm {glaze} with {garlic} for 2 minutes and brush it over the hot rolls|Brush the hot rolls with {glaze}]. Serve warm."}
