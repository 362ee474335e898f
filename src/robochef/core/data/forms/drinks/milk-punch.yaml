family: cocktail
aka: [cocktail, brandy milk punch]
courses: [drink]
cuisines: [cajun]
serves: 2
title: "New Orleans {spirit:1} Milk Punch"
slots:
  spirit: {pick: [bourbon, brandy], accept: [rum, whiskey], room: 2, star: true, amount: 3 fl oz}
  liqueur: {accept: [_cream_liqueur, orange liqueur, espresso, coffee], optional: 0, room: 2, amount: 2 tbsp}
  milk: {as: milk, star: true, quiet: true, amount: 3/4 cup, prep: cold}
  cream: {pick: [cream], accept: [ice cream, eggnog], optional: 1, amount: 1/4 cup, quiet: true}
  sweet: {pick: [simple syrup], accept: [powdered sugar, maple syrup, cane syrup, chocolate syrup], otherwise: [sugar], amount: {by: liqueur, any liqueur: 2 tsp, default: 2 tbsp}, quiet: true}
  vanilla: {as: plain_vanilla, accept: [], amount: 1/2 tsp}
  zest: {accept: [orange zest, lemon zest], optional: 0, amount: 1 tsp}
  ice: {pick: [ice], amount: 3 cup, divided: true}
  spice: {pick: [nutmeg], accept: [cinnamon, allspice, cocoa powder], optional: 1, amount: 1 pinch}
steps:
  - {do: do, in: jug, work: 2, say: "Shake {spirit,liqueur,milk,cream,sweet,vanilla,zest} hard with {ice} in a cocktail shaker until frothy, about 20 seconds."}
  - {do: serve, say: "Strain into {2} short glasses over {ice}[ and dust with {spice}]."}
