family: cake
aka: [mochi, butter mochi, nian gao, chapssal cake]
means: {mochi: [japanese], nian gao: [chinese]}
courses: [dessert]
cuisines: [japanese, chinese, korean]
serves: 12
makes: "{16} squares"
pan: [square, 8-inch square]
baking: true
title: {by: cuisine, chinese: "Chewy New Year Cake[ with {beans}]", korean: "Baked Chapssaltteok[ with {extra:plural}]", default: "[{powder} |{milk:=coconut milk:if}Coconut ]Mochi Squares"}
slots:
  flour: {pick: [glutinous rice flour], star: true, quiet: true, amount: 1 3/4 cup}
  sugar: {as: dessert_sugar, pick: {by: cuisine, japanese: [sugar], default: [brown sugar]}, amount: {by: beans, none: 3/4 cup, default: 1/2 cup}}
  powder: {pick: {by: cuisine, japanese: [matcha]}, accept: [cocoa powder], optional: 1, star: true, amount: {matcha: 1 tbsp, default: 3 tbsp}}
  leavener: [baking powder, 1 tsp]
  salt: [salt, 1/4 tsp]
  spice: {as: warm_spice, pick: {by: cuisine, korean: [cinnamon]}, amount: 0.5 dose}
  eggs: eggs
  spirit: {as: seed_spirit, amount: 3 tbsp}
  milk: {pick: {by: cuisine, korean: [milk], default: [milk, coconut milk]}, accept: [any milk, evaporated milk], amount: {by: spirit, none: 1 1/2 cup, default: 1 1/3 cup}, quiet: true}
  butter: {as: melted_butter, pick: {by: cuisine, japanese: [butter], default: [vegetable oil]}, amount: 1/4 cup}
  vanilla: {as: plain_vanilla, optional: 0}
  extra: {pick: {by: cuisine, korean: [jujube, walnut, pine nut]}, accept: [any nut, any dried_fruit, any coconut], count: 2, optional: 1, amount: 3/4 cup, prep: {jujube: pitted and chopped}}
  beans: {pick: {by: cuisine, chinese: [sweet red bean paste]}, optional: 1, star: true, amount: 3/4 cup}
  seeds: {pick: [sesame seed, black sesame seed], optional: 1, amount: 1 tbsp}
  spray: seed_spray
  top: {accept: [strawberry, raspberry, mango, blueberry, blackberry, cherry, peach, plum, apricot, apple, pear], optional: 0, amount: 170 g, cut: {raspberry, blueberry, blackberry: "", default: diced}}
steps:
  - {do: grease, fat: spray, lining: line it with parchment paper}
  - {do: whisk, in: bowl, add: [flour, sugar, powder, leavener, spice, salt]}
  - {do: whisk, in: bowl, add: [eggs, milk, butter, spirit, vanilla], until: smooth, join: true, then: "The batter will be thin.[ Stir in {extra}.]"}
  - {do: bake, in: pan, from: bowl, minutes: 50-60, before: "Pour into {vessel}[, drop in small spoonfuls of {beans}][ and scatter with {top,seeds}].", until: golden at the edges and springy in the center}
  - {do: cool, minutes: 60, where: in the pan, afterward: "cut into {16} squares", then: "They are very chewy, so take small bites."}
