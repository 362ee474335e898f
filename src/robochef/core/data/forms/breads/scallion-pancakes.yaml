family: flatbread
aka: [scallion pancake, cong you bing]
courses: [bread, appetizer, breakfast]
cuisines: [chinese]
makes: "{4} pancakes"
baking: true
title: "Flaky {scallions} Pancakes"
slots:
  scallions: {pick: [scallion], accept: [garlic chive, chive], star: true, amount: {scallion: 6, default: 1/2 cup}}
  flour: {as: dough_flour, pick: [flour], star: false, amount: 2 cup}
  water: {pick: [water], amount: 3/4 cup, prep: just boiled}
  salt: [salt, 3/4 tsp]
  sesame: {pick: [sesame oil], otherwise: [vegetable oil], accept: [lard], amount: 2 tbsp}
  spice: {pick: [five-spice powder, white pepper], accept: [sesame seed], optional: 1, amount: {sesame seed: 1 tbsp, default: 1/4 tsp}}
  oil: {as: neutral_oil, amount: 1/4 cup}
  soy: {pick: [soy sauce], optional: 1, amount: 2 tbsp, quiet: true}
  vinegar: {pick: [black vinegar, rice vinegar], when: soy, optional: 1, amount: 1 tbsp, quiet: true}
  extra: {pick: [ginger], accept: [chili crisp, chile oil, garlic], when: soy, optional: 0.7, amount: 1 tsp}
steps:
  - {do: mix, say: "Stir {water} into {flour} in {vessel} with a fork."}
  - {do: knead, minutes: 5, until: smooth, before: "Wait until it is cool enough to handle.", join: true}
  - {do: rest, minutes: 30, say: "Cover and rest for {time:exact}.", join: true}
  - {do: do, work: 15, say: "Cut into {4} pieces and roll each as thin as you can. Brush with {sesame} and sprinkle with {scallions,spice,salt}. Roll up into ropes, coil each like a spiral and roll flat to 7 inches."}
  - {do: fry, in: skillet, from: bowl, minutes: 5, work: 14, finish: false, say: "Fry one at a time in {vessel} over medium heat, sharing {oil} among them, until crisp and golden, 2 to 3 minutes a side."}
  - {do: serve, say: "Cut into wedges and serve hot.[ Mix {soy,vinegar,extra} for dipping.]"}
