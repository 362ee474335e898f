family: cocktail
courses: [drink]
serves: 2
baking: true
title: "[{caramel:if}Burnt Sugar|Ice-Cold] {spirit} [{spirit:=any wine, campari:if}Aperitif|Cocktail]"
slots:
  spirit: {pick: [bourbon, dark rum, brandy], accept: [any spirit, campari, vermouth, sweet vermouth, sherry, port, madeira, amaretto, herbal liqueur, orange liqueur], room: 2, amount: 1/2 cup}
  liqueur: {accept: [any liqueur, vermouth, sweet vermouth], reject: [campari, bitters, irish cream], optional: 0, room: 2, amount: {anise liqueur: 2 tsp, default: 2 tbsp}}
  caramel: {pick: [sugar], room: 0, when: ["spirit = whiskey, bourbon, rum, dark rum, brandy, apple brandy, tequila, vodka, gin", not liqueur, "not spirit = any liqueur"], amount: 1 1/2 tbsp}
  sugar: {pick: [sugar], room: 0, when: [not caramel, not liqueur, "spirit = any spirit", "not spirit = any liqueur"], amount: 1 tsp}
  water: {pick: [water], room: 0, star: true, amount: {by: caramel, none: {by: ice, none: 3 tbsp, default: 1 tbsp}, default: 3 tbsp}}
  whole: {accept: [cinnamon stick, star anise, clove, cardamom pod, vanilla bean, rosemary, thyme, ginger, any zest], optional: 0, room: 2, amount: 0.6 dose}
  bitters: {pick: [bitters], optional: 0.9, quiet: true}
  cream: {accept: [any cream], optional: 0, amount: 1/4 cup}
  spice: {accept: [nutmeg, cinnamon, allspice, cardamom], optional: 0, room: 2, amount: 1 pinch}
  ice: {pick: [ice], optional: 0.99, amount: 2 cup}
steps:
  - {do: reduce, when: caramel, in: small_saucepan, finish: false, minutes: 3-4, say: "Melt {caramel} in {vessel} over medium heat, swirling, until deep amber, {time}."}
  - {do: reduce, when: caramel, finish: false, minutes: 2, join: true, say: "Off the heat, and standing back, add {water}[ and {whole}]. Simmer until smooth, {time}, then let cool."}
  - {do: do, when: caramel, minutes: 15, say: "Strain the syrup into a jar and add {spirit,liqueur,bitters,cream}."}
  - {do: do, when: not caramel, minutes: 10, say: "Stir {spirit,liqueur,bitters,cream,sugar,water} together in a jar.[ Add {whole}, leave for 10 minutes and strain.]"}
  - {do: do, when: ice, join: true, say: "Add {ice}, [{cream:if}shake hard|stir] for 20 seconds and strain into {2} glasses.[ Dust with {spice}.]"}
  - {do: do, when: not ice, minutes: 40, say: "Put the jar and {2} small glasses in the freezer for {time:exact}. [{cream:if}Shake hard|Stir] and pour.[ Dust with {spice}.]"}
