family: cooler
courses: [drink]
baking: true
title: "{wine,fruit,juice,bags,dried,herb,zest,citrus:if}[{juice:=tea, green tea:if}Iced Sweet {juice}|[{sugar,fruit,whole,spice,herb,bags,dried,zest,citrus,juice:if}|Burnt-Sugar ]{wine,spirit,fruit,juice,whole,dried,herb,spice,zest,citrus,sugar,vanilla:!powdered sugar} [{wine,spirit:if}Punch|{bags:if}Iced Tea|Cooler]]"
slots:
  white_sugar: {pick: [sugar], room: 0, star: true, amount: {by: sugar, none: {by: wine, none: {by: juice, none: {by: spirit, any liqueur: 2 tbsp, default: 1/3 cup}, tea, green tea: 1/4 cup, default: 2 tbsp}, default: 1/4 cup}, default: 1 tbsp}}
  sugar: {accept: [any sugar, _table_syrup], optional: 0, amount: 1/4 cup}
  wine: {accept: [any wine, any beer], reject: [mirin, shaoxing wine, rice wine], optional: 0, room: 2, amount: {sherry, madeira, port, marsala, vermouth, sweet vermouth: 1 1/2 cup, default: 3 cup}, prep: chilled}
  spirit: {accept: [any spirit, any liqueur], reject: [irish cream, bitters, chocolate liqueur, coffee liqueur], optional: 0, room: 2, amount: {by: wine, none: 3/4 cup, default: 1/4 cup}}
  fruit: {accept: [_bar_fruit, apple, pear], optional: 0, room: 2, amount: 340 g, cut: {any berry: "", default: chopped}}
  whole:
    pick: [ginger, hibiscus, lemongrass]
    accept: [cinnamon stick, star anise, clove, cardamom pod, allspice berry, vanilla bean, lime leaf, pandan leaf, fennel seed, anise seed, coriander seed, saffron, lavender, peppercorn, any fresh_chile]
    optional: {by: fruit, none: 0.6}
    room: 3
    each: true
    amount: {ginger: 40 g, any fresh_chile: 0.4 dose, default: 1.5 dose}
    cut: {ginger, any fresh_chile: thinly sliced}
  spice: {accept: [any sweet_spice], optional: 0, amount: 0.5 dose}
  herb: {accept: [mint, basil, thai basil, lemon balm, rosemary, thyme, sage], optional: 0, amount: 1.5 dose, cut: ""}
  bags: {accept: [tea bag], optional: 0, amount: 3, quiet: true}
  dried: {accept: [raisin, date, dried apricot, jujube, prune], optional: 0, amount: 1/2 cup}
  vanilla: {accept: [vanilla extract, rose water, orange blossom water], optional: 0, amount: 1 dose}
  zest: {as: sweet_zest, optional: 0, amount: 2 tbsp}
  citrus: {pick: [lemon juice, lime juice], accept: [any citrus_juice, tamarind paste], optional: 1, amount: {tamarind paste: 3 tbsp, default: 1/4 cup}}
  juice: {accept: [_bar_juice, tea, green tea], optional: 0, room: 2, amount: {by: wine, none: {tea, green tea: 4 cup, default: 3 cup}, default: 1 1/2 cup}}
  syrup_water: {pick: [water], room: 0, amount: {by: wine, none: {by: juice, none: {by: spirit, none: 1 1/2 cup, default: 1/2 cup}, default: 1/2 cup}, default: 1/2 cup}}
  water: {pick: [club soda], otherwise: [water], accept: [any soda], optional: {by: wine, none: 1}, when: "not juice = tea, green tea", amount: {by: wine, none: {by: juice, none: {by: spirit, none: 3 cup, default: 1 1/2 cup}, default: 1 cup}, default: 1/2 cup}, prep: ice-cold, quiet: true}
  ice: {pick: [ice], optional: 0.95, amount: 3 cup}
steps:
  - {do: reduce, in: saucepan, finish: false, minutes: 5,
     say: "[{sugar,fruit,whole,spice,herb,bags,dried,zest,citrus,juice:if}Simmer {white_sugar,sugar,whole,dried,spice,syrup_water} in {vessel} for {time}, stirring to dissolve|Melt {white_sugar} in {vessel} over medium heat, swirling, until deep amber, {time}. Standing back, add {syrup_water} and simmer until it dissolves]."}
  - {do: rest, minutes: 15, work: 3, say: "Take off the heat.[ Steep {bags} in it for 4 minutes and lift {bags:it} out.][ Add {fruit} and crush well.][ Stir in {herb,zest}.] Let stand for {time:exact}, then [{fruit,whole,dried,herb,zest:if}strain|pour] into a pitcher[{fruit:if}, pressing hard]."}
  - {do: chill, minutes: {by: wine, none: 60, default: 15}, before: "[Stir in {spirit,citrus,juice,vanilla}.]"}
  - {do: do, say: "[Gently stir in {wine,water} and pour|Pour] into {4} glasses[ over {ice}]."}
