extends: caramel-fruit-toasts
family: cookies
aka: [meringue cookies]
courses: [dessert]
serves: 6
makes: "{30} meringues"
title: "[{nuts,chocolate,cocoa,spirit,zest,spice} |{caramel:if}Caramel-Laced ]Meringue Kisses"
slots:
  base: {pick: [egg white], accept: [], reject: [], star: false, amount: 3, cut: ""}
  sugar: {accept: [brown sugar, powdered sugar], room: 1, star: true, amount: {powdered sugar: 1 1/3 cup, default: 3/4 cup}}
  acid: {pick: [cream of tartar], accept: [lemon juice, white vinegar], optional: 0.8, amount: {cream of tartar: 1/4 tsp, default: 1/2 tsp}, quiet: true}
  cocoa: {accept: [cocoa powder, espresso powder, matcha, cornstarch], optional: 0, amount: {cocoa powder: 2 tbsp, default: 2 tsp}}
  coloring: seed_coloring
  spirit: {amount: 2 tsp}
  spice: {optional: 0}
  nuts: {amount: {any seed: 3 tbsp, default: 3/4 cup}, prep: {any seed, any coconut: toasted, default: toasted and finely chopped}}
  chocolate: {accept: [_baking_chips], amount: 115 g, cut: finely chopped}
  fruit: null
  butter: null
  whole: null
  juice: null
  cream: null
  water: null
  caramel: {pick: [sugar], room: 0, when: [not chocolate, not cocoa, not zest, not coloring], amount: 1/4 cup}
steps:
  - {do: whip, in: bowl, add: [base, acid, salt], say: "Whip {add} in a clean large bowl with an electric mixer until soft peaks form, {time}."}
  - {do: beat, minutes: 6-8, say: "Beat in {sugar} a spoonful at a time, until stiff, glossy and no longer gritty, {time}.[ Fold in {vanilla,coloring,spirit,zest,spice,cocoa,nuts,chocolate,dried}.]"}
  - {do: bake, oven: 225, minutes: 75-90, work: 5, before: "Drop {30} spoonfuls onto two baking sheets lined with parchment paper.", until: dry and easy to lift off the paper}
  - {do: cool, minutes: 60, say: "Turn off the oven and leave them inside for {time:exact} to crisp."}
  - {do: reduce, when: caramel, in: small_saucepan, finish: false, minutes: 4,
     say: "Shortly before serving, melt {caramel} in {vessel} over medium heat, swirling, until amber, {time}. Flick it over the meringues from a fork, in fine threads, and let it harden."}
