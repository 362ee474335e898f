family: hot_drink
aka: [champurrado, atol]
means: {champurrado: [mexican chocolate]}
courses: [drink, breakfast]
cuisines: [mexican]
title: "[{chocolate:if}Champurrado|[{fruit,nuts} |{spice:1} ]Atole]"
slots:
  fruit: {accept: [strawberry, blackberry, raspberry, blueberry, banana, peach, mango, guava, pumpkin puree], optional: 0, star: true, amount: 200 g}
  nuts: {accept: [pecan, walnut, almond, peanut, peanut butter, any coconut, any oats], optional: 0, star: true, amount: 1/3 cup}
  chocolate: {pick: [mexican chocolate], accept: [any chocolate, cocoa powder, unsweetened chocolate], reject: [white chocolate], optional: {by: fruit, none: {by: nuts, none: 0.5, default: 0}, default: 0}, star: true, quiet: true, amount: {cocoa powder: 1/4 cup, default: 85 g}}
  masa: {pick: [masa harina], accept: [cornstarch], amount: {cornstarch: 3 tbsp, default: 1/3 cup}, quiet: true}
  water: {pick: [water], accept: [coffee], amount: 1 1/2 cup}
  milk: {as: milk, accept: [any milk, evaporated milk, coconut milk], star: true, quiet: true, amount: 3 cup}
  sugar: {pick: [dark brown sugar], accept: [sugar, honey, maple syrup, condensed milk], amount: {by: chocolate, mexican chocolate, milk chocolate: 2 tbsp, default: 1/4 cup}, quiet: true}
  spice: {as: warm_spice, amount: 0.8 dose}
  salt: pinch_of_salt
  vanilla: plain_vanilla
  spirit: {as: seed_spirit, accept: [_dessert_spirit, tequila, _cream_liqueur], amount: 1/3 cup}
steps:
  - {do: blend, add: [masa, water, nuts], then: "Strain into {vessel:saucepan}.", to: saucepan}
  - {do: reduce, in: saucepan, finish: false, minutes: 10-12, say: "Add {milk,sugar,chocolate,spice,salt} and cook over medium heat, whisking often, until it barely simmers and coats a spoon, {time}."}
  - {do: blend, add: fruit, to: saucepan, say: "Blend {add} with a ladleful from the pan until smooth. Take the pan off the heat and strain it in."}
  - {do: serve, in: saucepan, say: "[Add {vanilla,spirit}. ]Whisk until frothy and ladle into {4} mugs."}
