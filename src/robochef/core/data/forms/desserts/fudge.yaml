family: candy
aka: [chocolate fudge, rocky road]
means: {fudge: [], rocky road: [marshmallow]}
courses: [dessert]
cuisines: [plain, american]
serves: 18
makes: "{36} pieces"
pan: [square, 8-inch square]
baking: true
title: "[{chocolate:=chocolate chip:if}Chocolate|{chocolate}][ {spread}| {extra:1}] Fudge"
slots:
  chocolate: {pick: [chocolate], accept: [any chocolate, butterscotch chip, peanut butter chip], room: 2, star: true, amount: {white chocolate, milk chocolate, any candy: 510 g, dairy-free dark chocolate, soy-free dark chocolate, default: 400 g}, quiet: true}
  milk: {pick: [condensed milk], star: true, amount: 1 can}
  butter: {pick: [butter], accept: [any butter], optional: 1, amount: 2 tbsp}
  spread: {accept: [any nut_butter, marshmallow creme, chocolate-hazelnut spread], optional: 0, amount: 1/3 cup}
  salt: [salt, 1/4 tsp]
  coffee: {accept: [espresso powder, cocoa powder], optional: 0, amount: 1 tbsp}
  vanilla: plain_vanilla
  essence: {as: essence, reject: [vanilla extract, alcohol-free vanilla, kewra water]}
  extra: {pick: [walnut, pecan], accept: [any nut, any dried_fruit, any coconut, marshmallow, toffee, peppermint candy], optional: 0.8, room: 3, amount: {peppermint candy: 1/3 cup, default: 1 cup}, cut: {peppermint candy: crushed}}
steps:
  - {do: do, in: pan, work: 1, say: "Line {vessel} with a sling of parchment paper."}
  - {do: melt, in: saucepan, add: [chocolate, milk, butter, spread, coffee, salt], minutes: 5, until: thick and just smooth, then: "[Off the heat, stir in {vanilla,essence,extra}.]"}
  - {do: chill, in: pan, from: saucepan, minutes: 120, until: firm, before: "Spread at once in {vessel}."}
  - {do: do, work: 3, say: "Lift out and cut into {36} pieces. Keep refrigerated."}
