family: sauce
aka: [spiced syrup]
courses: [sauce]
serves: 8
baking: true
title: "{whole,herb,spice,zest,juice,vanilla,spirit} Amber Syrup"
slots:
  white_sugar: {pick: [sugar], room: 0, star: true, amount: 3/4 cup}
  sugar: {accept: [brown sugar, palm sugar, jaggery, _table_syrup, molasses], optional: 0, amount: 3 tbsp}
  whole:
    pick: [cinnamon stick, star anise, ginger]
    accept: [cinnamon stick, star anise, clove, cardamom pod, allspice berry, vanilla bean, tea bag, ground coffee, hibiscus, lime leaf, pandan leaf, lemongrass, fennel seed, anise seed, saffron, lavender, juniper berry]
    optional: 0.9
    room: 3
    each: true
    amount: {ginger: 40 g, clove: 8, tea bag: 2, default: 1.5 dose}
    cut: {ginger: thinly sliced}
  herb: {accept: [mint, basil, lemon balm, rosemary, thyme, sage], optional: 0, amount: 1.5 dose, cut: ""}
  spice: {accept: [any sweet_spice], optional: 0, room: 2, amount: 0.8 dose}
  zest: {as: sweet_zest, optional: 0}
  juice: {pick: [lemon juice], accept: [any citrus_juice, _bar_juice], optional: 0.7, amount: {any citrus_juice: 2 tbsp, default: 1/3 cup}}
  vanilla: {accept: [any extract], optional: 0}
  spirit: seed_spirit
  splash: {pick: [water], room: 0, amount: 3 tbsp}
  water: {pick: [water], room: 0, amount: 3/4 cup, prep: hot}
  salt: pinch_of_salt
steps:
  - {do: reduce, in: saucepan, finish: false, minutes: 6-8, say: "Boil {white_sugar,splash} in {vessel} over medium heat, swirling but not stirring, until light amber, {time}."}
  - {do: reduce, finish: false, minutes: 5, say: "Off the heat, and standing back, slowly pour in {water}. Add {sugar,whole,spice,salt} and simmer, stirring, until smooth and lightly syrupy, {time}."}
  - {do: rest, minutes: 15, say: "Take off the heat[, add {herb,zest,juice,vanilla,spirit}] and let steep for {time:exact}, then strain."}
  - {do: serve, say: Pour it over breakfast or dessert. It keeps for a week in the refrigerator.}
