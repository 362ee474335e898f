extends: caramel-fruit-toasts
family: bars
courses: [dessert]
serves: 8
makes: "{16} bars"
pan: [square, 8-inch square]
title: "Toffee {base} Bars[ with {nuts,dried,chocolate,spice}]"
slots:
  base: {pick: [oat], accept: [any oats], reject: [], star: true, quiet: false, amount: 2 1/2 cup, cut: ""}
  flour: {pick: [flour], accept: [any flour, oat flour, wheat germ], quiet: true, amount: 1/3 cup}
  butter: {otherwise: [], amount: 10 tbsp, divided: false}
  sugar: {pick: [brown sugar], otherwise: [sugar], accept: [any sugar], room: 1, amount: {by: syrup, none: 3/4 cup, default: 1/2 cup}, quiet: true}
  syrup: {pick: [golden syrup, honey], accept: [_table_syrup, corn syrup], optional: 1, amount: 1/4 cup}
  water: null
  splash: {pick: [water], room: 0, when: not syrup, amount: 3 tbsp}
  dried: {amount: 2/3 cup}
  nuts: {amount: {any seed: 1/4 cup, default: 2/3 cup}}
  chocolate: {accept: [any chocolate], amount: 115 g}
  salt: {amount: 1/2 tsp}
  fruit: null
  whole: null
  cream: null
  juice: null
  spirit: null
  spice: {amount: 1.8 dose}
steps:
  - {do: grease, say: "Line {vessel} with parchment paper."}
  - {do: toast, in: deep_skillet, add: base, to: bowl, minutes: 5, say: "Stir {add} in a large dry skillet over medium heat until toasty, {time}, and tip out."}
  - {do: reduce, finish: false, minutes: 5, say: "In the same skillet, simmer {butter,sugar,syrup,splash,salt}, stirring, until smooth, thick and foamy, {time}. Off the heat, stir in {base,flour,spice,vanilla,zest,nuts,dried}."}
  - {do: bake, in: pan, from: deep_skillet, oven: 325, minutes: 25-30, before: "Press very firmly into {vessel}.", until: deep golden at the edges}
  - {do: cool, minutes: 60, say: "[Scatter on {chocolate} and spread it as it melts. ]Cut into {16} bars while warm, and leave in the pan until cold and firm."}
