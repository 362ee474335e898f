family: cocktail
aka: [radler, beer cocktail, clara]
courses: [drink]
cuisines: [plain, british, american, spanish, cajun, mexican, caribbean, thai, vietnamese]
serves: 2
title: "[{herb,mixer} |{juice} ]Shandy"
slots:
  beer: {pick: [beer], accept: [hard cider], reject: [stout], star: true, quiet: true, amount: 1 1/2 cup, prep: very cold}
  juice: {pick: {by: cuisine, mexican, caribbean, thai, vietnamese: [lime juice], default: [lemon juice]}, amount: 3 tbsp}
  sweet: {pick: [sugar, honey], accept: [_bar_syrup], reject: [rock sugar], amount: 4 tsp, quiet: true}
  herb: {pick: {by: cuisine, caribbean, british: [ginger], thai, vietnamese: [lemongrass]}, accept: [mint, basil], optional: 1, amount: {ginger: 2 tsp, lemongrass: 1, default: 2 tbsp}}
  mixer: {accept: [grapefruit juice, orange juice, pineapple juice, apple juice, peach nectar, mango juice], optional: 0, amount: 1/2 cup}
  spirit: {accept: [herbal liqueur, campari, orange liqueur, elderflower liqueur, limoncello, tequila, rum, bourbon, vodka, gin], optional: 0, amount: 3 tbsp,
           prep: {herbal liqueur: such as Chartreuse}}
  fizz: {pick: [club soda], accept: [ginger ale, ginger beer, lemon-lime soda, lemonade], otherwise: [water], amount: 3/4 cup, prep: chilled, quiet: true}
  ice: {accept: [ice], optional: 0, amount: 1 cup}
steps:
  - {do: mix, in: jug, work: 5, say: "Put {2} tall glasses in the freezer. Stir {juice,sweet,herb} in {vessel} until dissolved, and leave for 5 minutes."}
  - {do: stir, say: "[Stir in {mixer,spirit} and strain|Strain] into the cold glasses. Add {ice,fizz}."}
  - {do: serve, say: "Tilt each glass and pour in {beer} slowly, to keep the foam down. Stir once."}
