extends: caramel-fruit-toasts
family: pancakes
aka: [dutch baby, german pancake]
courses: [breakfast, dessert]
title: "Puffed [{fruit} ]Oven Pancake"
slots:
  base: {pick: [flour], accept: [any flour], reject: [], exact: true, amount: 3/4 cup, cut: ""}
  eggs: {pick: [egg], exact: true, amount: 4}
  milk: {pick: [milk], accept: [any milk, any buttermilk, half-and-half, coconut milk, coffee], otherwise: [water], prep: {coffee: cooled}, amount: {water, coffee: 2/3 cup, default: 3/4 cup}}
  fruit: {optional: 0.9, amount: 340 g}
  butter: {divided: false}
  batter_sugar: {pick: [sugar], room: 0, amount: {by: milk, coffee: 3 tbsp, default: 1 tbsp}}
  cream: {accept: [_dollop, mascarpone, any ice_cream, whipped cream, any jam], optional: 0.4, amount: {any ice_cream: 2 cup, default: 1/2 cup}}
  whole: null
  water: null
  sugar: {amount: {by: fruit, none: {any syrup: 1/3 cup, default: 2 tbsp}, default: 1/4 cup}}
  salt: {amount: 1/4 tsp}
  batter_fat: {as: melted_butter, room: 0, when: "milk = water, coffee", amount: 2 tbsp}
steps:
  - {do: whisk, in: bowl, minutes: 15, say: "Whisk {eggs,milk,batter_fat,base,batter_sugar,vanilla,zest,spirit,spice,salt} in {vessel} until smooth. Let it rest for {time:exact}."}
  - {do: fry, in: ovenproof_skillet, minutes: 3, say: "Heat {butter} in {vessel} over medium-high heat until [sizzling. {fruit:if}Add {fruit,dried,sugar} and cook until glazed, {time}|foaming and just starting to brown, and swirl it up the sides]."}
  - {do: bake, from: bowl, oven: 425, minutes: 16-20, before: Pour in the batter all at once and move straight to the oven., how: without opening the door, until: puffed and deep golden}
  - {do: do, when: fruit, say: "[Sprinkle with {juice,nuts,chocolate}. ]Cut into wedges and serve at once[, with {cream}]."}
  - {do: do, when: not fruit, say: "Top with {sugar,juice,dried,nuts,chocolate}, cut into wedges and serve at once[, with {cream}]."}
