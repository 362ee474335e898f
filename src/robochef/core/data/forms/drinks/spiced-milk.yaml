family: hot_drink
aka: [golden milk, haldi doodh, badam milk, steamer, warm milk]
means: {golden milk: [turmeric], haldi doodh: [turmeric, indian], badam milk: [almond, indian]}
courses: [drink]
cuisines: [plain, indian, middle_eastern, moroccan]
serves: 2
title: "Warm [{spice} |{vanilla} |Sweet ]Milk[ with {nuts:plural}]"
slots:
  milk: {as: milk, accept: [any milk, light coconut milk], star: true, quiet: true, amount: 2 cup}
  spice:
    pick: {by: cuisine, indian: [cardamom, saffron], middle_eastern, moroccan: [cinnamon], default: [cinnamon, nutmeg]}
    accept: [any sweet_spice, turmeric, fresh turmeric, ginger, black pepper, cinnamon stick, cardamom pod, star anise, fennel seed, anise seed, lavender]
    count: 2
    room: 3
    optional: 1
    each: true
    star: true
    amount: {turmeric, fennel seed, anise seed, lavender: 1/2 tsp, ginger, fresh turmeric, thandai masala: 2 tsp, cinnamon, cardamom, ground ginger: 1/4 tsp, cinnamon stick, star anise: 1, cardamom pod: 3, default: 1 pinch}
  nuts: {pick: {by: cuisine, indian, moroccan: [almond], middle_eastern: [pistachio]}, accept: [cashew, walnut, hazelnut], optional: 1, room: 2, amount: 3 tbsp, cut: finely ground}
  sweet: {pick: {by: cuisine, indian: [sugar], default: [honey]}, otherwise: [sugar], accept: [_table_syrup, jaggery, palm sugar, malted milk powder], amount: 4 tsp, quiet: true}
  vanilla: {as: plain_vanilla, optional: {by: cuisine, plain: 1, default: 0}, amount: {vanilla bean: 1, default: 1/2 tsp}}
  essence: {as: essence, pick: {by: cuisine, middle_eastern: [rose water], moroccan: [orange blossom water]}, amount: 0.4 dose, quiet: true}
  spirit: {accept: [rum, bourbon, brandy, whiskey, amaretto, irish cream, bitters], optional: 0, room: 2, each: true, amount: {bitters: 1/4 tsp, default: 3 tbsp}}
steps:
  - {do: melt, minutes: 8, say: "Bring {milk,spice,nuts} to a bare simmer in {vessel}, then stir over low heat for {time:exact}."}
  - {do: whisk, in: small_saucepan, say: "Off the heat, add {sweet,vanilla,essence,spirit} and whisk hard until frothy."}
  - {do: serve, say: "[{spice:=any infusion, any aromatic, any seed_spice, lavender:if}Strain|Pour] into {2} mugs and serve hot."}
