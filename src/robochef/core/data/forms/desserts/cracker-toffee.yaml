family: candy
aka: [toffee crackers, matzo crunch, saltine toffee]
courses: [dessert]
cuisines: [plain, american]
serves: 12
pan: [square, 9-by-13-inch]
baking: true
title: "Chocolate {crackers} Crunch[ with {nuts:plural}]"
slots:
  crackers: {pick: [saltine], accept: [matzo, graham cracker, butter cracker, pretzel], star: true, amount: 100 g}
  butter: {pick: [butter], accept: [any butter], amount: 3/4 cup}
  sugar: {pick: [brown sugar], otherwise: [sugar], amount: 3/4 cup}
  vanilla: plain_vanilla
  chocolate: {pick: [chocolate chip], accept: [any chocolate], amount: 225 g, quiet: true}
  nuts: {as: dessert_nut, optional: 1, room: 2, amount: {sesame seed: 2 tbsp, default: 1/2 cup}}
steps:
  - {do: do, in: pan, work: 3, say: "Line {vessel} with foil and then parchment paper, and cover the bottom with {crackers} in one layer."}
  - {do: melt, in: saucepan, minutes: 5, say: "Stir {butter,sugar} in {vessel} over medium heat until boiling, then boil for 3 minutes.[ Off the heat, stir in {vanilla}.]"}
  - {do: bake, in: pan, from: saucepan, minutes: 8-10, before: "Pour it over {crackers:ref} and spread to the edges; take care, it is very hot.", until: bubbling all over}
  - {do: rest, minutes: 5, say: "Scatter with {chocolate}, wait {time:exact} and spread smooth.[ Sprinkle with {nuts}.]"}
  - {do: chill, minutes: 90, say: "Cool, refrigerate until hard, {time}, and break into pieces."}
