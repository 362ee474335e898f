family: cake
aka: [cake, flourless cake, tarta de santiago, torte]
means: {tarta de santiago: [spanish]}
courses: [dessert]
cuisines: [plain, spanish, italian, moroccan, middle_eastern, french]
serves: 8
pan: [springform, 9-inch]
baking: true
title:
  by: cuisine
  spanish: "Tarta de Santiago[ with {fruit:plural}]"
  default: "Flourless [{fruit:1} and |{zest:1} and ][{meal:=hazelnut flour:if}Hazelnut|Almond] Cake"
sides: [side-cream]
slots:
  meal: {pick: [almond flour], accept: [hazelnut flour], exact: true, star: true, quiet: true, amount: 2 1/2 cup}
  fruit: {pick: {by: cuisine, plain, french, italian: [raspberry, pear, apricot, cherry]}, accept: [_baking_fruit], reject: [_unbakeable_fruit], optional: 0.5, star: true, amount: 200 g}
  eggs: {as: eggs, exact: true, amount: 4}
  sugar: {as: dessert_sugar, amount: 1 cup}
  oil: {as: melted_butter, pick: {by: cuisine, french, plain: [butter], default: [olive oil]}, amount: 1/4 cup}
  zest: {as: sweet_zest, pick: {by: cuisine, moroccan, middle_eastern: [orange zest], default: [lemon zest, orange zest]}, amount: 1 tbsp}
  essence: {as: essence, pick: {by: cuisine, middle_eastern: [rose water], moroccan: [orange blossom water], default: [almond extract]}, quiet: true}
  vanilla: {as: plain_vanilla, optional: 0}
  spirit: seed_spirit
  spice: warm_spice
  powder: {pick: [baking powder], optional: 1, amount: 1 tsp}
  salt: [salt, 1/4 tsp]
  nuts: {as: dessert_nut, pick: {by: cuisine, middle_eastern: [pistachio], default: [sliced almond]}, prep: null, optional: 0.8, quiet: true}
  syrup: {pick: {by: cuisine, moroccan, middle_eastern: [honey]}, accept: [honey, apricot jam, marmalade], optional: 1, amount: 2 tbsp, prep: warmed}
  dusting: {as: seed_dusting, pick: [powdered sugar], when: not syrup, optional: 1}
  spray: seed_spray
steps:
  - {do: grease, fat: spray, lining: line the bottom with parchment paper}
  - {do: cream, add: [eggs, sugar], minutes: 4-5, until: pale and thick enough to fall in a ribbon, then: "Beat in {oil,zest,essence,vanilla,spirit}."}
  - {do: fold, add: [meal, powder, spice, salt], say: "Stir {add} together, breaking up any lumps, and fold them in gently."}
  - {do: bake, in: pan, from: bowl, minutes: {by: fruit, none: 32-38, default: 40-45}, before: "Scrape into {vessel}[ and scatter {fruit,nuts} over the top].",
     until: golden and firm in the center, then: "Cover loosely with foil if it browns too fast."}
  - {do: cool, minutes: 60, say: "[Brush with {syrup}. ]Cool completely in {vessel}, {time}, then unmold[ and dust with {dusting}]."}
