family: frozen
aka: [ice cream, kulfi, gelato, semifreddo]
means: {kulfi: [indian]}
courses: [dessert]
cuisines: [plain, american, indian, japanese, vietnamese, italian, middle_eastern, mexican, caribbean, korean]
serves: 8
pan: [loaf, 9-by-5-inch]
title: {by: cuisine, indian: "No-Churn [{fruit:1} |{nuts:1} ]Kulfi", default: "No-Churn [{flavor:=cocoa powder:if}Chocolate[ {fruit,nuts:1}]|{ripple:=any jam:if}{fruit:1} Ripple|{bits:=any chocolate:if}[{herb,flavor,fruit,essence:1} ]Chocolate Chip|{herb,flavor,fruit,essence,ripple,bits,nuts}|{spirit:1}|{vanilla}] Ice Cream"}
slots:
  milk: {pick: [condensed milk], star: true, amount: 1 can}
  cream: {pick: [cream], otherwise: [coconut cream], exact: true, reject: [light cream, half-and-half], star: true, quiet: true, amount: 2 cup, prep: well chilled}
  herb: {accept: [mint, basil, lemon balm, lavender], optional: 0, star: true, amount: {lavender: 1 tbsp, default: 1 cup}, cut: ""}
  fruit: {pick: {by: cuisine, plain, american: [strawberry, raspberry, cherry, peach], indian, caribbean: [mango]}, accept: [any berry, any stone_fruit, banana], reject: [acai, pomegranate, grape], optional: {by: herb, none: 0.5, default: 0}, star: true, amount: 300 g, cut: {any stone_fruit: chopped}}
  flavor:
    pick: {by: cuisine, japanese: [matcha], vietnamese, italian: [espresso powder], korean: [black sesame seed], plain, american: [cocoa powder, espresso powder]}
    accept: [malted milk powder, any nut_butter, espresso]
    optional: {by: herb, none: {by: fruit, none: {by: cuisine, plain, american: 0.5, default: 1}, default: 0}, default: 0}
    star: true
    quiet: true
    amount: {matcha, espresso powder: 4 tsp, espresso: 1/4 cup, default: 1/3 cup}
    prep: {espresso: cooled, black sesame seed: toasted and finely ground, matcha, cocoa powder: sifted}
  vanilla: {as: plain_vanilla, optional: {by: cuisine, indian, middle_eastern: 0, default: 1}, amount: {vanilla bean: 1, default: 2 tsp}}
  essence: {as: essence, reject: [vanilla extract, alcohol-free vanilla, kewra water], pick: {by: cuisine, middle_eastern: [rose water]}}
  spice: {as: warm_spice, pick: {by: cuisine, indian, middle_eastern: [cardamom], mexican: [cinnamon]}}
  zest: {as: sweet_zest, optional: {by: flavor, none: 1, default: 0}}
  juice: {accept: [orange juice concentrate, any citrus_juice, passion fruit juice], optional: 0, amount: 1/4 cup}
  spirit: {as: seed_spirit, pick: {by: cuisine, caribbean: [dark rum]}, accept: [_dessert_spirit, _fruit_liqueur, _cream_liqueur, honey, maple syrup], optional: 1, room: 2, amount: 3 tbsp}
  salt: {as: pinch_of_salt, amount: 1/4 tsp}
  ripple: {pick: {by: cuisine, mexican: [dulce de leche]}, accept: [caramel sauce, jam, lemon curd, chocolate sauce, chocolate-hazelnut spread, sweet red bean paste], optional: 1, amount: 1/2 cup}
  bits: {pick: {by: herb, mint: [dark chocolate]}, accept: [_baking_chips, any cookie, marshmallow, peppermint candy, raisin, candied ginger], optional: 1, room: 2, amount: {any chocolate: 113 g, default: 85 g}, cut: {any cookie, peppermint candy: crushed}}
  nuts: {as: dessert_nut, exact: true, optional: {by: cuisine, indian, middle_eastern, italian, mexican, caribbean: 1, default: 0}, amount: {sesame seed: 2 tbsp, default: 1/2 cup}}
steps:
  - {do: melt, add: herb, minutes: 3, work: 150, say: "Heat {cream} in {vessel} until steaming. Add {add}, cover and steep for 30 minutes. Strain, pressing hard, and refrigerate until very cold, about 2 hours."}
  - {do: simmer, in: saucepan, add: fruit, always: false, when: "not fruit = banana, mango", minutes: 10-12, work: 30,
     say: "Cook {add} in {vessel} over medium heat, mashing, until thick and jammy, {time}. Chill until cold."}
  - {do: do, in: saucepan, add: fruit, when: "fruit = banana, mango", work: 2, say: "Mash or blend {add} until smooth."}
  - {do: whisk, in: bowl, add: [milk, flavor, vanilla, essence, spice, zest, juice, spirit, salt], then: "[Stir in {fruit}.]", say: "Stir {add} in {vessel} until smooth."}
  - {do: whip, add: cream, until: it holds firm peaks}
  - {do: fold, in: bowl, from: second_bowl, join: true, say: "Fold it into the first bowl, a third at a time[, then fold in {bits,nuts}]."}
  - {do: freeze, in: pan, from: bowl, minutes: 360, before: "Scrape into {vessel}[, swirling in spoonfuls of {ripple} as you go].", then: "Soften for 10 minutes before scooping."}
