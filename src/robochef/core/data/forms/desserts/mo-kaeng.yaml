family: custard
aka: [khanom mo kaeng, sangkhaya, coconut custard]
courses: [dessert]
cuisines: [thai]
serves: 8
pan: [dish, 8-inch square]
baking: true
title: "Thai Baked [{chocolate:if}Chocolate |{mash:seed} ]Coconut Custard (Mo Kaeng)"
slots:
  eggs: {as: eggs, exact: true, star: true, amount: 5}
  mash: {pick: [sweet potato puree], accept: [pumpkin puree, banana, chestnut puree], star: true, amount: {banana: 2, default: 1 cup}, prep: {banana: well mashed}}
  coconut: {pick: [coconut milk], accept: [coconut cream], exact: true, quiet: true, amount: 1 can}
  rich: {accept: [cream, milk, evaporated milk, cream cheese], optional: 0, amount: 1/4 cup}
  sugar: {pick: [palm sugar], accept: [sugar], reject: [rock sugar], amount: 3/4 cup, quiet: true}
  chocolate: {accept: [cocoa powder, any chocolate], optional: 0, star: true, quiet: true, amount: {cocoa powder: 1/4 cup, default: 100 g}}
  coffee: {accept: [espresso powder, matcha], optional: 0, amount: 2 tsp}
  starch: {pick: [rice flour], accept: [cornstarch, tapioca starch, flour], amount: 2 tbsp, quiet: true}
  salt: [salt, 1/2 tsp]
  vanilla: {pick: {by: chocolate, none: [pandan extract], default: [vanilla extract]}, accept: [pandan extract, vanilla extract, coconut extract, almond extract], optional: 1, amount: 1/2 tsp, quiet: true}
  spice: {as: warm_spice, optional: 0}
  zest: {as: sweet_zest, optional: 0}
  spirit: {as: seed_spirit, amount: 3 tbsp}
  nuts: {as: dessert_nut, room: 2}
steps:
  - {do: melt, in: saucepan, minutes: 4, work: 10, say: "Warm {coconut,sugar,chocolate,coffee,salt} in {vessel}, whisking, until smooth. Cool for 10 minutes."}
  - {do: blend, from: saucepan, say: "Blend it briefly with {eggs,mash,rich,starch,vanilla,spice,zest,spirit}, just until smooth."}
  - {do: bake, in: pan, from: blender, minutes: 45-50, before: "Grease {vessel} and strain the custard into it.", until: browned on top and just firm in the center}
  - {do: cool, minutes: 60, then: "[Scatter with {nuts}. ]Cut into squares, and refrigerate what you don't serve."}
