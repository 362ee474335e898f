extends: caramel-fruit-toasts
family: mousse
courses: [dessert]
title:
  by: base
  any ice_cream: "{base} with [{sharp} Caramel and |{fruit,dried} and ]Skillet Crumble"
  cream: "{fruit,dried,zest,coffee,chocolate,meal} and Cream Cups with Skillet Crumble"
  default: "[{fruit,dried,zest} and ]{base} Cups with [{meal:=ground coffee, espresso powder:if}Coffee|Skillet] Crumble"
slots:
  base:
    pick: [cream, mascarpone, greek yogurt]
    accept: [any ice_cream, any yogurt, ricotta, cream cheese, creme fraiche, sour cream, custard, whipped cream, applesauce]
    reject: [light cream, half-and-half]
    star: false
    quiet: false
    amount: {any ice_cream: 3 cup, cream, mascarpone, cream cheese: 1 cup, default: 2 cup}
    cut: {cream cheese: softened, default: ""}
  flour: {as: fine_flour, star: true, amount: {by: meal, none: 3/4 cup, default: 1/2 cup}}
  meal: {accept: [any oats, cornmeal, semolina, almond flour, cocoa powder, espresso powder, any cookie], optional: 0,
         amount: {cocoa powder: 2 tbsp, espresso powder: 2 tsp, any cookie: 60 g, default: 1/3 cup}, prep: {any cookie: crushed}}
  fruit: {optional: {by: base, applesauce: 0, default: 0.8}, amount: 340 g}
  coffee: {accept: [espresso, coffee, caramel sauce, dulce de leche, chocolate sauce, chocolate syrup, any jam, fruit pie filling], optional: 0, amount: {fruit pie filling: 1 1/2 cup, default: 1/3 cup}}
  butter: {divided: false}
  sugar: {amount: 3 tbsp}
  fruit_sugar: {pick: [sugar], room: 0, when: fruit, amount: 2 tbsp}
  cream_sugar: {pick: [sugar], room: 0, when: "not base = any ice_cream, custard, whipped cream, applesauce, flavored yogurt", amount: 3 tbsp}
  water: {when: fruit, amount: 2 tbsp}
  cream: null
  whole: null
  vanilla: {when: "not base = any ice_cream, custard, whipped cream, applesauce, flavored yogurt"}
  nuts: {prep: {any seed, any coconut, pine nut, sliced almond: "", default: chopped}}
  dried: {amount: {by: fruit, none: 1 cup, default: 1/3 cup}}
  plumping: {pick: [water], room: 0, when: [dried, not fruit], amount: 1 cup}
  zest: {amount: 1 tbsp}
  sharp: {accept: [balsamic vinegar, sherry vinegar, cider vinegar], optional: 0, amount: 2 tbsp}
  caramel: {pick: [sugar], room: 0, when: sharp, amount: 1/2 cup}
  splash: {pick: [water], room: 0, when: sharp, amount: 1/4 cup}
steps:
  - {do: toast, in: skillet, minutes: 8-10, to: plate,
     say: "Heat {butter} in {vessel} over medium-low heat. Add {flour,meal,nuts,sugar,spice,salt} and stir until it forms golden, toasty clumps, {time}. Spread on a plate to cool and crisp."}
  - {do: reduce, in: skillet, add: fruit, when: fruit, minutes: 5, say: "In the same skillet, simmer {add} with {fruit_sugar,spirit,juice,water} until soft and syrupy, {time}. Let cool."}
  - {do: reduce, in: skillet, when: plumping, finish: false, minutes: 10, say: "In the same skillet, simmer {dried} with {plumping} until plump and syrupy, {time}. Let cool."}
  - {do: reduce, in: small_saucepan, when: sharp, finish: false, minutes: 7,
     say: "Melt {caramel} in {vessel} over medium heat, swirling, until amber, about 5 minutes. Off the heat, and standing back, add {sharp,splash}. Simmer until smooth and syrupy, about 2 minutes, and cool until just warm."}
  - {do: whip, in: bowl, when: cream_sugar, minutes: 2, say: "Whisk {base} with {cream_sugar,vanilla,zest} in {vessel} until [{base:=cream:if}soft peaks form|smooth and light]."}
  - {do: do, when: not cream_sugar, in: bowl, work: 3, say: "Divide {base} among {4} glasses.[ Sprinkle with {zest}.]"}
  - {do: do, work: 3, join: true, say: "[{cream_sugar:if}Divide among {4} glasses. ][{fruit:if}Spoon over {fruit,dried,coffee}. |Spoon over {dried,coffee,spirit,juice}. ][{sharp:if}Drizzle with the caramel. ]Heap the crumble on top[ with {chocolate}] and serve at once."}
