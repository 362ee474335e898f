family: salsa
aka: [thai green chile sauce, thai seafood sauce, muoi ot xanh]
means: {muoi ot xanh: [vietnamese]}
courses: [sauce]
cuisines: [thai, vietnamese]
title: {by: cuisine, vietnamese: "Vietnamese [{body} and ]Green Chile Sauce", default: "Thai [{body} and Green Chile|Hot-and-Sour Green] Sauce"}
serves: 6
salt: 1.8
slots:
  body: {accept: [avocado, tomatillo, green tomato, cucumber, green mango, mango, pineapple, kiwi, green bell pepper], optional: 0, room: 2, star: true, amount: 200 g, cut: roughly chopped}
  chile: {pick: [green chile], accept: [any fresh_chile], star: true, quiet: true, amount: {habanero, scotch bonnet: 1/2, jalapeno, serrano: 2, default: 3}, cut: roughly chopped}
  herbs: {pick: [cilantro], accept: [mint, thai basil, basil, parsley, dill, scallion, spinach, arugula], room: 3, star: true, amount: 30 g, cut: roughly chopped}
  garlic: {pick: [garlic], accept: [shallot, ginger, lemongrass, lime zest], optional: 1, room: 3, each: true, amount: {garlic: 3, shallot: 1, default: 0.6 dose}, cut: {garlic: peeled}, quiet: true}
  salty: {as: fish_sauce, accept: [soy sauce], amount: 2 tbsp}
  sour: {as: fresh_lime, accept: [lemon juice, rice vinegar, white vinegar, white wine vinegar], optional: null, amount: 1/4 cup, quiet: true}
  sweet: {as: cooks_sugar, pick: {by: cuisine, vietnamese: [condensed milk], default: [palm sugar]}, otherwise: [sugar], amount: 1 1/2 tbsp, quiet: true}
  rich: {accept: [any mayonnaise, coconut milk, yogurt, sour cream, peanut, cashew], reject: [flavored yogurt], optional: 0, amount: 1/4 cup}
  water: {pick: [water], accept: [orange juice, pineapple juice], amount: {by: body, avocado: 1/3 cup, default: 2 tbsp}}
steps:
  - {do: blend, add: [body, chile, garlic, salty, sour, sweet, rich, water], until: nearly smooth, then: "Add {herbs} and blend in short bursts, until flecked with green."}
  - {do: serve, say: "Taste: it should be sour, hot, salty and a little sweet. Serve the same day, with anything grilled or steamed."}
