extends: brioche-loaf
aka: [buns, concha, pan dulce]
courses: [bread, breakfast, dessert]
cuisines: [mexican]
makes: "{10} buns"
title: "[{dry:=cocoa powder:if}Chocolate |{extra,puree} |{spice:1} ]Conchas"
slots:
  cheese: null
  herb: null
  sugar: {amount: 1/3 cup}
  spice: {optional: 1}
  milk: {amount: {by: puree, none: 1/2 cup, default: 2 tbsp}}
  eggs: {amount: 2}
  butter: {amount: 5 tbsp}
  vanilla: {optional: 1}
  wash: null
  seeds: null
  top_butter: {same: butter, amount: 6 tbsp, prep: {shortening: "", default: softened}}
  top_sugar: {pick: [powdered sugar], otherwise: [sugar], amount: 2/3 cup}
  top_flour: {same: flour, amount: {by: dry, cocoa powder: 1/2 cup, default: 3/4 cup}}
  top_cocoa: {same: dry, when: dry = cocoa powder, amount: 2 tbsp}
steps:
  - {do: mix, add: [flour, grain, dry, yeast, salt], then: "Add {milk,eggs,puree,sugar,zest,vanilla} and stir to a dough."}
  - {do: knead, join: true, minutes: 12, say: "Knead for 5 minutes, then work in {butter} and knead until smooth and elastic, about 7 minutes more.[ Knead in {extra,cheese,herb:!apple, pear, blueberry}.]"}
  - {do: rise, join: true}
  - {do: mix, in: small_bowl, meanwhile: true, say: "Meanwhile, mash {top_butter,top_sugar,top_flour,top_cocoa,spice} to a smooth paste in {vessel}."}
  - {do: rise, in: sheet, from: [bowl, small_bowl], minutes: 45, work: 15, until: puffy,
     before: "Shape the dough into {10} balls[, sealing a share of {extra:=apple, pear, blueberry} inside each,] and space them out on {vessel} lined with parchment paper. Divide the paste the same way, pat a thin disk of it over each ball and score it like a shell."}
  - {do: bake, minutes: 18-22, until: golden underneath and crackled on top}
  - {do: cool, minutes: 15, where: "on {vessel:rack}"}
