family: cookies
aka: [cookie, cookies, chinese almond cookies, walnut cookies, sesame cookies]
courses: [dessert]
cuisines: [chinese]
serves: 12
makes: "{24} cookies"
baking: true
title: "Crisp [{cocoa:=cocoa powder:if}Chocolate |{cocoa:=any coconut} |{chips:1} |{spice:seed:1} ]{nuts:1} [and Sesame ]Cookies"
vessels: {sheets: [parchment-lined baking sheets, the sheets]}
slots:
  nuts: {pick: [almond], accept: [any nut], reject: [chestnut, trail mix, candied nut], exact: true, star: true, amount: 3/4 cup, cut: finely chopped}
  butter: {as: soft_butter, accept: [any butter, shortening, lard], amount: 3/4 cup}
  sugar: {as: dessert_sugar, pick: [sugar], amount: 3/4 cup}
  eggs: {as: eggs, accept: [egg yolk], amount: {egg yolk: 2, default: 1}}
  essence: {pick: {by: nuts, almond: [almond extract], default: [vanilla extract]}, optional: 1, amount: 1 tsp, quiet: true}
  cocoa: {accept: [cocoa powder, any oats, any coconut], optional: 0, amount: 1/3 cup, quiet: true}
  flour: {as: fine_flour, amount: {by: cocoa, none: 2 cup, default: 1 3/4 cup}}
  soda: [baking soda, 1/2 tsp]
  powder: {accept: [baking powder, cornstarch], optional: 0, amount: {cornstarch: 2 tbsp, default: 1/2 tsp}}
  salt: [salt, 1/2 tsp]
  spice: {as: warm_spice, pick: {by: cocoa, cocoa powder: [five-spice powder]}}
  zest: {as: sweet_zest, optional: 0}
  chips: {accept: [any chocolate, candied ginger, raisin], optional: 0, amount: {candied ginger: 1/4 cup, default: 1/2 cup}}
  seeds: {pick: [sesame seed], accept: [black sesame seed], amount: 1/4 cup, quiet: true}
steps:
  - {do: cream, add: [butter, sugar, zest], then: "Beat in {eggs,essence}."}
  - {do: fold, add: [flour, cocoa, soda, powder, spice, salt], say: "Stir {add} together and mix them in on low speed. Work in {nuts,chips}."}
  - {do: chill, minutes: 30, join: true}
  - {do: do, in: sheets, from: bowl, work: 8, say: "Roll into {24} balls and press the top of each into {seeds}. Set them 2 inches apart on {vessel} and flatten to 1/3 inch thick."}
  - {do: bake, minutes: 14-16, work: 14, how: a sheet at a time, until: cracked on top and firm at the edges}
  - {do: cool, minutes: 10, where: on the sheets, afterward: "move to {vessel:rack}, where they will crisp"}
