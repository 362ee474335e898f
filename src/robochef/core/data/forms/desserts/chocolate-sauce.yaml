extends: caramel-sauce
aka: [hot fudge, fudge sauce, ganache, dessert sauce]
cuisines: [plain, american, french, mexican]
title: "[{spirit:1} |{essence:1} |{spice:1} ]Hot Fudge Sauce"
slots:
  sugar: {pick: [brown sugar], otherwise: [sugar], accept: [sugar], star: false, amount: 1/4 cup}
  butter: {amount: 2 tbsp}
  syrup: {pick: [corn syrup, golden syrup], amount: 1/4 cup}
  salt: [salt, 1/4 tsp]
  spice: {optional: 1}
  cocoa: {pick: [cocoa powder], optional: 1, star: true, quiet: true, amount: 1/4 cup}
  chocolate: {pick: [dark chocolate], accept: [any chocolate], reject: [white chocolate], star: true, quiet: true, amount: 140 g}
  essence: {accept: [peppermint extract, orange extract, almond extract, espresso powder, orange zest], optional: 0, amount: 1 dose}
steps:
  - {do: reduce, in: saucepan, add: [cream, sugar, syrup, cocoa, spice, salt], minutes: 3, say: "Whisk {add} in {vessel} over medium heat until smooth, and simmer gently for {time:exact}."}
  - {do: stir, add: [chocolate, butter, vanilla, spirit, essence], lead: "Off the heat, stir in", until: glossy, then: "[Add {nuts}.]"}
  - {do: cool, minutes: 10, then: "Serve warm. It keeps for a week in the refrigerator; rewarm it gently."}
