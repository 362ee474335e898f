extends: brioche-loaf
aka: [buns, date bread]
courses: [bread, breakfast]
cuisines: [middle_eastern]
makes: "{10} buns"
title: "Maarouk with {extra,puree:plural}"
slots:
  cheese: null
  herb: null
  extra: {pick: [date], optional: 1, amount: {poppy seed: 3 tbsp, candied ginger: 1/3 cup, apple, pear: 250 g, default: 1 1/4 cup}, cut: {any nut, any dried_fruit: finely chopped}}
  fill_butter: {same: butter, amount: 2 tbsp, prep: {shortening: "", default: softened}}
  fill_sugar: {pick: [brown sugar], otherwise: [sugar], room: 0, when: "not extra = any dried_fruit, any chocolate", amount: 1/4 cup}
  spice: {pick: [mahleb, cardamom], optional: 1}
  milk: {amount: {by: puree, none: 3/4 cup, default: 1/3 cup}}
  eggs: {amount: 1}
  butter: {amount: 5 tbsp}
  seeds: {pick: [sesame seed], optional: 1, amount: 2 tbsp}
steps:
  - {do: mix, add: [flour, grain, dry, yeast, spice, salt], then: "Add {milk,eggs,puree,sugar,zest,vanilla} and stir to a dough."}
  - {do: knead, join: true, minutes: 12, say: "Knead for 5 minutes, then work in {butter} and knead until smooth and elastic, about 7 minutes more."}
  - {do: rise}
  - {do: mix, in: small_bowl, meanwhile: true, say: "Meanwhile, [{extra:=date:if}mash|mix] {extra} with {fill_butter,fill_sugar} in {vessel}."}
  - {do: rise, in: sheet, from: [bowl, small_bowl], minutes: 35-45, work: 15, until: puffy,
     before: "Cut the dough into {10} pieces and roll each into a long strip. Lay a share of the filling down the middle, pinch it shut and coil into a spiral. Space them out on {vessel} lined with parchment paper."}
  - {do: bake, oven: 375, minutes: 16-20, before: "[Brush with {wash}. ][Sprinkle with {seeds}.]", until: well browned}
  - {do: cool, minutes: 15, where: under a towel}
