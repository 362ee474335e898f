family: hot_drink
aka: [tea, mint tea, ginger tea, hot toddy, toddy, tisane]
means: {mint tea: [mint], ginger tea: [ginger], hot toddy: [whiskey], toddy: [whiskey]}
courses: [drink]
cuisines: [plain, moroccan, korean, chinese, thai, vietnamese, greek, british, caribbean]
title: {by: cuisine, moroccan: "Moroccan {herb:1} Tea", default: "[{spirit:if}{herb:1} Hot Toddy|{herb,juice} Tea]"}
slots:
  herb:
    pick: {by: cuisine, moroccan: [mint], thai, vietnamese: [lemongrass], greek: [sage], plain: [ginger, mint], default: [ginger]}
    accept: [fresh turmeric, lemon balm, thyme, rosemary, basil, lavender, hibiscus, lemon zest, orange zest]
    room: 2
    each: true
    star: true
    amount: {ginger: 50 g, fresh turmeric: 20 g, lemongrass: 3, any woody_herb, any zest: 2 tbsp, lavender: 1 tbsp, hibiscus: 1/4 cup, default: 1 cup}
    cut: {any aromatic: thinly sliced, default: ""}
  water: {pick: [water], amount: {by: tea, none: 4 1/2 cup, default: 2 1/2 cup}}
  spice: {pick: {by: cuisine, korean: [cinnamon stick], british: [clove], caribbean: [allspice berry], thai: [pandan leaf]}, accept: [star anise, cardamom pod, cinnamon, turmeric, fennel seed, anise seed, peppercorn, saffron, cumin seed, coriander seed], optional: 1, room: 2, each: true, amount: {cinnamon, turmeric: 1/4 tsp, default: 1 dose}}
  dried: {pick: {by: cuisine, korean, chinese: [jujube]}, accept: [goji berry], optional: 1, amount: 1/4 cup}
  tea: {pick: {by: cuisine, moroccan: [green tea]}, accept: [tea], optional: 1, amount: 2 cup, prep: hot, quiet: true}
  sweet: {pick: {by: cuisine, moroccan: [sugar], chinese, caribbean: [brown sugar], default: [honey]}, otherwise: [sugar], accept: [_table_syrup], amount: 3 tbsp}
  juice: {pick: {by: cuisine, thai, vietnamese, caribbean: [lime juice], plain, british, greek: [lemon juice]}, accept: [orange juice], optional: 1, amount: 2 tbsp}
  spirit: {pick: {by: cuisine, british: [whiskey]}, accept: [rum, brandy], optional: 1, amount: 2/3 cup}
steps:
  - {do: reduce, in: saucepan, when: "herb = any aromatic", minutes: 15, say: "Bring {water,herb,spice,dried} to a boil in {vessel}, cover and simmer gently for {time:exact}."}
  - {do: reduce, in: saucepan, when: "not herb = any aromatic", minutes: 10,
     say: "Bring {water,spice,dried} to a boil in {vessel}. Off the heat, add {herb}[{herb:=any soft_herb, any woody_herb:if}, bruising the leaves as they go in], cover and steep for 5 minutes."}
  - {do: stir, add: [tea, sweet, juice, spirit], lead: Stir in}
  - {do: serve, say: "Strain into {4} mugs and serve hot.", join: true}
