family: hot_drink
courses: [drink]
serves: 2
baking: true
title: "Rich [{spice,coffee,zest} ]Hot [{cocoa:=cocoa powder:if}Cocoa|Chocolate]"
slots:
  cocoa: {pick: [dark chocolate, cocoa powder], accept: [any chocolate], reject: [white chocolate], room: 2, quiet: true, amount: {cocoa powder: 1/4 cup, default: 100 g}}
  sugar: {pick: [sugar], accept: [any sugar, _table_syrup, sweetener], star: true, amount: {by: cocoa, cocoa powder: 3 tbsp, default: 2 tsp},
          prep: {sweetener: the kind that measures like sugar}}
  water: {pick: [milk], accept: [any milk], otherwise: [water], quiet: true, amount: {water: 1 1/2 cup, default: 1 3/4 cup}}
  butter: {pick: [butter], accept: [coconut oil], when: cocoa = cocoa powder, optional: {by: water, water: 1}, amount: 1 tbsp, quiet: true}
  spice: {pick: [cinnamon], accept: [any sweet_spice, cayenne, ancho chile powder], optional: 0.6, room: 2, amount: 0.3 dose}
  coffee: {accept: [espresso powder, espresso], optional: 0, amount: 0.5 dose}
  zest: {accept: [orange zest], optional: 0, amount: 1/2 tsp}
  vanilla: {accept: [any extract, _dessert_spirit], optional: 0, amount: 0.5 dose}
  salt: pinch_of_salt
steps:
  - {do: reduce, in: saucepan, finish: false, minutes: 3, say: "Bring {sugar,spice,coffee,zest,salt,water} to a simmer in {vessel}."}
  - {do: reduce, finish: false, minutes: 4, say: "Whisk in {cocoa} and keep at a bare simmer, whisking, until glossy and slightly thickened, {time}."}
  - {do: do, say: "Off the heat, [add {butter,vanilla} and ]whisk hard until frothy. Pour into {2} small cups."}
