family: candy
aka: [praline, pecan pralines]
courses: [dessert]
cuisines: [cajun]
serves: 8
makes: "{16} pralines"
baking: true
title: "New Orleans [{chocolate:if}Chocolate |{spirit:1} ]{nuts} Pralines"
slots:
  nuts: {pick: [pecan], accept: [any nut, any coconut], reject: [trail mix, chestnut, candied nut], exact: true, room: 2, star: true, amount: 1 1/2 cup, prep: toasted}
  brown: {pick: [brown sugar], amount: 3/4 cup, quiet: true}
  sugar: {pick: [sugar], reject: [brown sugar, rock sugar], amount: 3/4 cup}
  milk: {pick: [evaporated milk], otherwise: [coconut milk], accept: [milk, cream], exact: true, amount: 1/2 cup, quiet: true}
  butter: {pick: [butter], accept: [any butter], amount: 1/4 cup}
  salt: [salt, 1/4 tsp]
  chocolate: {accept: [any chocolate, cocoa powder], optional: 0, star: true, quiet: true, amount: {cocoa powder: 2 tbsp, default: 60 g}}
  extra: {accept: [cooked bacon, espresso powder, peanut butter, candied ginger], optional: 0, amount: {espresso powder: 2 tsp, default: 3 tbsp}}
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}}
  spirit: {as: seed_spirit, amount: 1 tbsp}
  spice: {as: warm_spice, optional: 0, amount: 0.5 dose}
steps:
  - {do: reduce, in: saucepan, finish: false, minutes: 8-10, before: "Lay out a large sheet of parchment paper.", say: "Boil {brown,sugar,milk,butter,salt} in {vessel} over medium heat, stirring, until it reads 238°F on a candy thermometer, {time}. Take care: it is very hot."}
  - {do: stir, work: 4, say: "Off the heat, add {nuts,chocolate,extra,vanilla,spirit,spice} and beat with a wooden spoon until it thickens and begins to lose its shine, 3 to 4 minutes."}
  - {do: cool, minutes: 30, say: "Quickly drop {16} spoonfuls onto the paper and leave until set, {time}."}
