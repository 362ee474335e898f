extends: caramel-fruit-toasts
family: porridge
courses: [breakfast]
title: "Toasted {base} Porridge with [{fruit,dried,nuts}|Salted Caramel]"
slots:
  base:
    pick: [oat, semolina]
    accept: [any oats, any cornmeal, barley, millet, amaranth, quinoa, buckwheat, bulgur, farro, steel-cut oat, any rice, couscous, millet flour, rice flour, sorghum flour, oat flour, moong dal]
    reject: [instant rice, parboiled rice]
    quiet: false
    star: false
    room: 2
    amount: {any oats: 2 cup, semolina, any other_flour: 3/4 cup, default: 1 cup}
    cut: ""
  fruit: {optional: 0.8, amount: 340 g}
  butter: {amount: 4 tbsp, star: true}
  sugar: {amount: 1/3 cup}
  milk: {pick: [milk], accept: [any milk, coconut milk, half-and-half, evaporated milk, cream], optional: 0.95, amount: {cream: 1/2 cup, coconut milk, evaporated milk: 1 can, default: 2 cup}}
  water: {amount: {by: milk, none: 4 cup, cream: 3 1/2 cup, default: 2 cup}}
  splash: {pick: [water], room: 0, amount: 1/4 cup}
  extra: {accept: [milk powder, wheat germ, oat bran, chia seed, cocoa powder, cornstarch, applesauce, pumpkin puree], optional: 0, amount: {any puree: 1/2 cup, cornstarch: 2 tsp, default: 3 tbsp}}
  cream: {optional: 0}
  salt: {amount: 1/2 tsp, divided: true}
  sweetening: {pick: [sugar], room: 0, when: course = dessert, amount: 1/4 cup}
steps:
  - {do: toast, in: saucepan, add: base, minutes: 3, say: "Heat {butter} in {vessel} over medium heat, add {add} and stir until toasty and fragrant, {time}."}
  - {do: simmer, minutes: 6, pace: 1.2,
     say: "Stir in {milk,water} a little at a time, then {extra,whole,spice,dried,sweetening,salt}. Simmer gently, stirring often and adding hot water if it stiffens, until soft and creamy, {time}.[ Pick out {whole:ref}.][ Stir in {vanilla,zest}.]"}
  - {do: fry, in: skillet, finish: false, minutes: 4, meanwhile: true,
     say: "Meanwhile, [{sugar:!brown sugar, jaggery, palm sugar, coconut sugar, any syrup:if}melt {sugar} in {vessel} over medium heat, swirling, until amber, {time}. Stir in {butter,salt}|stir {sugar,butter,salt} in {vessel} over medium heat until bubbling, about 2 minutes]."}
  - {do: fry, heat: {by: fruit, any tart_fruit: simmer, default: saute}, minutes: 3, join: true, say: "Off the heat, and standing back, add {spirit,juice,splash}. [Add {fruit} and simmer until tender and glazed|Simmer, stirring, to a smooth syrup], {time}."}
  - {do: do, say: "Spoon into bowls and pour [{fruit:ref} and ]the caramel over the top.[ Top with {cream,nuts,chocolate}.]"}
