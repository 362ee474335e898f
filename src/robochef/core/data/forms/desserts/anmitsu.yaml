family: fruit_salad
aka: [mitsumame, kanten]
courses: [dessert]
cuisines: [japanese]
title: "[{ice_cream:!sherbet, sorbet:if}Cream ]Anmitsu with {fruit:plural}"
slots:
  fruit: {pick: [strawberry, mandarin, peach, kiwi], accept: [_fresh_fruit], reject: [acai, custard apple, guava, crushed pineapple], count: 2, room: 4, star: true, amount: 400 g}
  agar: {pick: [agar], amount: 1 1/2 tsp, quiet: true}
  water: [water, 2 cup]
  flavor: {accept: [matcha, espresso powder], optional: 0, amount: 2 tsp}
  sugar: {pick: [sugar], room: 0, amount: 2 tbsp}
  brown: {pick: [dark brown sugar], accept: [brown sugar, coconut sugar], amount: 1/2 cup, quiet: true}
  syrup_water: {pick: [water], room: 0, amount: 1/4 cup}
  dark: {accept: [molasses, honey, maple syrup, ginger], optional: 0, amount: {ginger: 1 tsp, default: 1 tbsp}}
  spirit: {as: seed_spirit, amount: 1 tbsp}
  beans: {pick: [sweet red bean paste], amount: 2/3 cup, quiet: true}
  ice_cream: {pick: [ice cream], accept: [any ice_cream, whipped cream], optional: 0.7, star: true, amount: 1 1/2 cup, quiet: true}
  nuts: {as: dessert_nut, optional: 0, accept: [any nut, any coconut, sesame seed, dried apricot, prune]}
steps:
  - {do: reduce, in: saucepan, minutes: 2, say: "Whisk {agar} into {water} in {vessel}, bring to a boil and simmer for {time:exact}. Whisk in {sugar,flavor}."}
  - {do: chill, in: shallow_dish, from: saucepan, minutes: 60, say: "Pour into {vessel} and refrigerate until firm, {time}. Cut into 1/2-inch cubes."}
  - {do: reduce, in: small_saucepan, minutes: 4, meanwhile: true, say: "Meanwhile, simmer {brown,dark} with {syrup_water} in {vessel} until syrupy, {time}.[ Stir in {spirit}.] Let it cool."}
  - {do: serve, from: small_saucepan, work: 5, say: "Share the cubes among {4} bowls and arrange {fruit} around them. Add a scoop of {beans}[ and one of {ice_cream}].[ Sprinkle with {nuts}.] Pour the syrup over at the table."}
