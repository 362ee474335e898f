family: compote
aka: [foster]
means: {bananas foster: [banana]}
courses: [dessert]
cuisines: [cajun]
title: "{fruit:plural} Foster"
slots:
  fruit: {pick: [banana], accept: [apple, pear, peach, nectarine, pineapple, mango, plum, apricot, cherry, strawberry, fig], reject: [crushed pineapple], room: 2, star: true, amount: {banana: 4, default: 500 g}, prep: {banana: "peeled, halved lengthwise and then across", strawberry: hulled and halved, apple, pear: "peeled, cored and thickly sliced"}}
  butter: {pick: [butter], accept: [any butter], amount: 1/4 cup}
  sugar: {pick: [dark brown sugar], accept: [brown sugar, maple syrup, honey, cane syrup], amount: {by: fruit, banana: 1/2 cup, default: 1/3 cup}, quiet: true}
  spice: {as: warm_spice, pick: [cinnamon], amount: 0.5 dose}
  salt: pinch_of_salt
  juice: {pick: [orange juice], otherwise: [water], accept: [apple juice, lemon juice, cream, coffee], amount: 2 tbsp, quiet: true}
  dried: {accept: [raisin, date, dried cherry, dried cranberry], optional: 0, amount: 1/4 cup}
  spirit: {as: seed_spirit, pick: [dark rum], optional: 1, room: 2, amount: 1/4 cup}
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}, optional: 0}
  ice_cream: {pick: [ice cream], accept: [any ice_cream], star: true, amount: 2 cup}
  cake: {accept: [pound cake, sponge cake, angel food cake, waffle], optional: 0, amount: 170 g, prep: sliced and toasted}
  nuts: dessert_nut
steps:
  - {do: melt, in: skillet, minutes: 3, say: "Stir {butter,sugar,juice,spice,salt} in {vessel} over medium heat until smooth and bubbling, {time}."}
  - {do: fry, finish: false, minutes: {by: fruit, any orchard_fruit, pineapple: 6-8, strawberry: 1-2, default: 3-4}, say: "Add {fruit,dried} and cook, turning once and basting, until just tender, {time}."}
  - {do: reduce, add: spirit, finish: false, minutes: 1, say: "Take the pan well away from the burner and pour in {add}. Return it to the heat, standing back in case it flames, and bubble for {time:exact}."}
  - {do: serve, say: "[Stir in {vanilla}. ]Spoon at once over {ice_cream,cake}[ and scatter with {nuts}]."}
