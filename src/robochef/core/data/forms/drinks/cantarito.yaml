extends: chuhai
aka: [cocktail, cantaritos]
cuisines: [mexican]
title: "[{fruit} ]Cantarito"
slots:
  mixer: {pick: [grapefruit juice, orange juice], count: 2, room: 3, optional: 1, amount: 3/4 cup}
  fruit: {optional: 0}
  spirit: {pick: [tequila], optional: 1}
  juice: {pick: [lime juice], amount: 3 tbsp}
  sweet: {pick: [agave syrup], amount: 1 tbsp}
  herb: {accept: [_bar_herb, jalapeno, cilantro], optional: 0}
  scent: {pick: [salt], optional: 1, count: 2, room: 2, each: true}
  fizz: {amount: 3/4 cup}
  rim: {pick: [chile-lime seasoning], optional: 1, amount: 2 tsp}
steps:
  - {do: do, in: jug, work: 3, say: "[{fruit,herb:if}Crush {fruit,herb} with {sweet,juice,scent} in {vessel}|Stir {sweet,juice,scent} in {vessel} to dissolve].[ Stir in {spirit,liqueur,mixer}.]"}
  - {do: do, work: 2, say: "[Wet the rims of {2} clay cups or tall glasses and dip them in {rim}|Set out {2} clay cups or tall glasses].[ Fill them with {ice}.] [{fruit,herb:if}Strain|Pour] in the drink."}
  - {do: serve, say: "Top with {fizz} and stir once."}
