family: cocktail
aka: [cocktail]
courses: [drink]
cuisines: [plain, american]
serves: 2
title: "[{spirit:=gin:if}The Last Word|{spirit} Last Word]"
slots:
  herbal: {pick: [herbal liqueur], star: true, quiet: true, amount: 3 tbsp, prep: preferably green Chartreuse}
  cherry: {pick: [cherry liqueur], star: true, quiet: true, amount: 3 tbsp, prep: preferably clear}
  spirit: {pick: [gin], accept: [whiskey, tequila, rum], reject: [coconut rum], quiet: true, amount: 3 tbsp}
  juice: {pick: {by: spirit, whiskey: [lemon juice], default: [lime juice]}, quiet: true, amount: 3 tbsp}
  ice: [ice, 2 cup]
  garnish: {pick: [maraschino cherry], optional: 1, amount: 2, quiet: true}
steps:
  - {do: mix, work: 2, say: "Put {2} glasses in the freezer. Pour {spirit,herbal,cherry,juice} into a cocktail shaker and add {ice}."}
  - {do: serve, say: "Shake hard for 15 seconds and strain into the cold glasses.[ Drop in {garnish}.]"}
