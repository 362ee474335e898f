family: candy
aka: [indian milk cake, paneer burfi]
courses: [dessert]
cuisines: [indian]
serves: 6
makes: "{12} pieces"
pan: [square, 8-by-4-inch]
baking: true
title: "[{flavor:=cocoa powder:if}Chocolate |{flavor} ]Kalakand[ with {nuts:1:plural}]"
slots:
  paneer: {pick: [paneer], exact: true, star: true, quiet: true, amount: 340 g, cut: finely crumbled}
  sweet: {pick: [condensed milk], exact: true, star: true, quiet: true, amount: 1 can}
  milk: {accept: [milk, cream, milk powder], optional: 0, amount: 2 tbsp, quiet: true}
  flavor: {accept: [mango puree, cocoa powder, desiccated coconut], optional: 0, star: true, amount: {cocoa powder: 2 tbsp, default: 1/2 cup}}
  ghee: {pick: [ghee], accept: [any butter], amount: 1 tbsp}
  spice: {as: warm_spice, accept: [any sweet_spice, saffron], amount: {saffron: 1 pinch, default: 1/2 tsp}}
  essence: essence
  nuts: {as: dessert_nut, room: 2}
steps:
  - {do: melt, in: nonstick, say: "Melt {ghee} in {vessel} over medium-low heat and stir in {paneer,sweet,milk,flavor,spice}."}
  - {do: reduce, finish: false, join: true, minutes: {by: flavor, mango puree: 15-18, default: 10-12},
     say: "Cook, stirring and scraping constantly, until it leaves the sides of the pan but is still moist and grainy, {time}.[ Stir in {essence}.]"}
  - {do: do, in: pan, from: nonstick, work: 3, say: "Line {vessel} with parchment paper and pat the mixture in evenly.[ Press {nuts} into the top.]"}
  - {do: chill, minutes: 120, say: "Refrigerate until set, {time}, and cut into {12} pieces. They keep for 3 days in the refrigerator."}
