extends: crusty-bread
aka: [sourdough, levain bread]
cuisines: [plain, french, american, british, italian, greek, spanish]
title: "Crusty [{extra,cheese,herb} ]Sourdough Loaf"
slots:
  yeast: {pick: [sourdough starter], accept: [], amount: 1/3 cup, prep: recently fed, quiet: true}
  water: {amount: 1 1/4 cup}
  soda: {accept: [baking soda], optional: 0, amount: 1/4 tsp}
steps:
  - {do: mix, add: [yeast, water], then: "Add {flour,whole,soda,salt,extra,cheese,herb} and stir to a sticky, shaggy dough."}
  - {do: rise, minutes: 480-600, say: "Cover and leave at room temperature until almost doubled and bubbly, {time}. Three times in the first 2 hours, pull the edges up and over the middle with a wet hand."}
  - {do: rise, minutes: 90, say: "Fold the edges into the middle to make a tight ball. Set it seam down on parchment paper, cover and leave until puffy, {time}."}
  - {do: bake, in: lidded_pot, from: bowl, oven: 450, minutes: 45-50, work: 25,
     say: "Put {vessel} in the oven for 25 minutes. Slash the dough, lower it into the hot pot on its paper, cover and bake for 30 minutes. Uncover and bake until deep brown, 15 to 20 minutes more."}
  - {do: cool, minutes: 60, where: "on {vessel:rack}", afterward: slice}
