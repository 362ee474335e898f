family: cocktail
aka: [white russian, brandy alexander, cocktail]
means: {white russian: [vodka, coffee liqueur], brandy alexander: [brandy, chocolate liqueur]}
courses: [drink]
cuisines: [plain, american]
serves: 2
title: "[{spirit:=vodka:if}{liqueur:=coffee liqueur:if}White Russian|{spirit} Alexander]"
slots:
  liqueur: {pick: [coffee liqueur, chocolate liqueur], accept: [irish cream, amaretto, hazelnut liqueur, mint liqueur], room: 2, star: true, quiet: true, amount: 1/4 cup}
  spirit: {pick: {by: liqueur, coffee liqueur: [vodka], default: [brandy]}, accept: [rum, whiskey, gin], star: true, quiet: true, amount: 6 tbsp}
  cream: {pick: [cream], accept: [milk], amount: 1/4 cup, quiet: true}
  coffee: {accept: [espresso, coffee, chocolate syrup], optional: 0, amount: {chocolate syrup: 1 tbsp, default: 1/4 cup}, prep: {any brew: cooled}}
  ice: [ice, 2 cup]
  spice: {pick: [nutmeg], accept: [cinnamon, cocoa powder], optional: 0.7, amount: 1 pinch, quiet: true}
  top: {accept: [whipped cream], optional: 0, amount: 1/4 cup}
steps:
  - {do: mix, work: 2, say: "Put {2} glasses in the freezer. Pour {spirit,liqueur,cream,coffee} into a cocktail shaker and add {ice}."}
  - {do: serve, say: "Shake hard until frothy, about 15 seconds, and strain into the cold glasses.[ Finish with {top,spice}.]"}
