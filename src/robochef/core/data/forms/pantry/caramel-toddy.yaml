family: hot_drink
aka: [hot buttered rum]
courses: [drink]
serves: 2
baking: true
title: "{whole,spice,spirit,sugar,vanilla:if}[{butter:=butter:if}Hot Buttered {spirit}|Hot {spirit} Toddy|{butter:if}Hot Butterscotch|Hot Caramel {whole,spice,vanilla,sugar} Tea]"
slots:
  caramel: {pick: [sugar], room: 0, star: true, amount: {by: sugar, none: 3 tbsp, default: 2 tbsp}}
  sugar: {accept: [brown sugar, powdered sugar, jaggery, palm sugar, _table_syrup, molasses], optional: 0, amount: 1 1/2 tbsp, quiet: true}
  spirit: {pick: [dark rum], accept: [rum, whiskey, bourbon, brandy, apple brandy], optional: 0.8, amount: 6 tbsp}
  whole: {pick: [cinnamon stick], accept: [star anise, clove, cardamom pod, allspice berry, vanilla bean, ginger, lemongrass, fennel seed, anise seed, coriander seed, saffron, lavender, hibiscus, peppercorn, pandan leaf, lime leaf],
          optional: 0.9, room: 3, each: true, amount: {ginger: 30 g, cinnamon stick: 2, default: 1 dose}, cut: {ginger: thinly sliced}}
  spice: {accept: [any sweet_spice], optional: 0, room: 2, amount: 0.4 dose}
  vanilla: {accept: [vanilla extract, orange zest, lemon zest, orange blossom water, rose water], optional: 0, amount: 0.5 dose}
  water: {pick: [water], room: 0, amount: {by: spirit, none: {by: whole, none: 1 3/4 cup, default: 2 1/2 cup}, default: 1 1/2 cup}, prep: hot}
  butter: {pick: [butter], exact: true, optional: {by: spirit, none: {by: whole, none: 1}, default: 1}, amount: 1 tbsp, quiet: true}
  salt: pinch_of_salt
steps:
  - {do: reduce, in: saucepan, finish: false, minutes: 3-4, say: "Melt {caramel} in {vessel} over medium heat, swirling, until amber, {time}."}
  - {do: reduce, finish: false, minutes: {by: whole, none: 3, default: 15}, say: "Off the heat, and standing back, pour in {water}. Add {whole,spice,sugar,salt}, stir until smooth and simmer, covered, for {time}."}
  - {do: do, say: "[Off the heat, whisk in {butter,spirit,vanilla}. ][{whole:if}Strain|Pour] into {2} warm mugs."}
