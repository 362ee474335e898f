family: cocktail
aka: [white russian, brandy alexander, espresso martini, cocktail]
means: {espresso martini: [espresso, vodka], white russian: [vodka, coffee liqueur], brandy alexander: [brandy, chocolate liqueur]}
courses: [drink]
cuisines: [plain, american]
serves: 2
title: "[{coffee:=any brew:if}{coffee} Martini|{liqueur:=mint liqueur:if}Grasshopper|{spirit:=vodka:if}{liqueur:=coffee liqueur:if}{cream:if}White Russian|{spirit:=vodka:if}{liqueur:1} Martini|{spirit} Alexander]"
slots:
  liqueur: {pick: [coffee liqueur, chocolate liqueur], accept: [irish cream, amaretto, hazelnut liqueur, mint liqueur], room: 2, star: true, quiet: true, amount: 1/4 cup}
  spirit: {pick: {by: liqueur, coffee liqueur, irish cream, mint liqueur: [vodka], default: [brandy]}, accept: [rum, whiskey, gin, tequila], star: true, quiet: true, amount: 3 fl oz}
  coffee: {accept: [espresso, coffee, chocolate syrup, caramel sauce], optional: 0, quiet: true, amount: {any sweet_sauce: 1 tbsp, default: 1/4 cup}, prep: {any brew: cooled}}
  cream: {pick: [cream], accept: [milk, any cream, coconut milk, condensed milk, ice cream, eggnog], optional: {by: coffee, any brew: 0, default: 1}, amount: 1/4 cup, quiet: true}
  ice: {pick: [ice], optional: 1, amount: 2 cup}
  spice: {pick: [nutmeg], accept: [cinnamon, cocoa powder], optional: 0.7, amount: 1 pinch, quiet: true}
  top: {accept: [whipped cream], optional: 0, amount: 1/4 cup}
steps:
  - {do: mix, work: 2, say: "Put {2} glasses in the freezer. Pour {spirit,liqueur,cream,coffee} into a cocktail shaker[ and add {ice}]."}
  - {do: freeze, when: not ice, minutes: 30, say: "Put the shaker in the freezer too, for {time:exact}."}
  - {do: serve, say: "Shake hard until frothy, about 15 seconds, and strain into the cold glasses.[ Finish with {top,spice}.]"}
