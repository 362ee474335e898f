family: sauce
aka: [butterscotch sauce, toffee sauce, praline sauce, dessert sauce]
means: {caramel sauce: []}
courses: [sauce]
cuisines: [plain, american, british, cajun]
serves: 8
title: "[{spirit:1} |{nuts:1} |{spice:1} |Salted ]Butterscotch Sauce"
slots:
  sugar: {pick: [brown sugar], accept: [coconut sugar, palm sugar, jaggery], star: true, amount: 1 cup}
  butter: {pick: [butter], accept: [any butter], amount: 1/4 cup}
  cream: {pick: [cream], accept: [evaporated milk, coconut milk], amount: 3/4 cup, quiet: true}
  syrup: {pick: {by: cuisine, british: [golden syrup]}, accept: [corn syrup, honey, maple syrup], optional: 1, amount: 2 tbsp, quiet: true}
  salt: [salt, 1/2 tsp]
  vanilla: plain_vanilla
  spirit: {as: seed_spirit, pick: {by: cuisine, cajun: [bourbon]}, optional: 1, amount: 1 tbsp}
  spice: {as: warm_spice, optional: 0, amount: 0.5 dose}
  nuts: {as: dessert_nut, optional: {by: cuisine, cajun: 1, default: 0}}
steps:
  - {do: melt, in: saucepan, add: [butter, sugar, syrup, salt], minutes: 3, say: "Stir {add} in {vessel} over medium heat until melted and bubbling, {time}."}
  - {do: reduce, add: cream, minutes: 4-5, say: "Whisk in {add} (it will sputter) and simmer until {until}, {time}."}
  - {do: stir, add: [vanilla, spirit, spice, nuts], lead: "Off the heat, stir in", join: true}
  - {do: cool, minutes: 10, then: "Serve warm. It keeps for a week in the refrigerator; rewarm it gently."}
