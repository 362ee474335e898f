extends: sweet-griddle-breads
family: pie
courses: [dessert]
serves: 8
title: "{fruit,dried,jam,cream:!any nut_butter:if}Flaky {fruit,dried,nuts,chocolate,jam,cream} Pocket Pies"
slots:
  butter: {as: cold_butter, amount: 3/4 cup, quiet: true}
  water: {amount: 6 tbsp, prep: ice-cold}
  egg: {pick: [egg], optional: 0.9, prep: beaten}
  fruit: {optional: 1, amount: {by: chocolate, none: 450 g, default: 340 g}}
  sugar: {amount: {by: fruit, none: {by: jam, any jam: 1 tsp, default: 1/4 cup}, any tart_fruit: 2/3 cup, default: 1/4 cup}}
  cream: {amount: {by: fruit, none: 225 g, default: 115 g}}
  spray: null
  nuts: {optional: 0, amount: {by: fruit, none: {any seed: 3 tbsp, default: 2/3 cup}, default: {any seed: 1 tbsp, default: 1/4 cup}}}
  chocolate: {cut: {chocolate chip: "", default: chopped small}}
steps:
  - {do: rub_in, with: [base, meal, lift, salt], add: butter, then: "Stir in {water}, pat out and fold in thirds twice."}
  - {do: chill, minutes: 45, join: true, say: "Wrap and refrigerate for {time:exact}."}
  - {do: fry, heat: simmer, in: saucepan, add: fruit, meanwhile: true, finish: false, minutes: 10-12,
     say: "Meanwhile, cook {add} with {sugar,spirit,juice} in {vessel} over medium heat, stirring, until thick and jammy, {time}. Let it cool.[ Stir in {dried,nuts,chocolate,jam,cream,spice,vanilla,zest}.]"}
  - {do: reduce, in: saucepan, when: plumping, finish: false, minutes: 12, say: "Simmer {dried} with {plumping} in {vessel} until soft and almost dry, {time}. Mash roughly and let cool."}
  - {do: mix, in: saucepan, when: not fruit, say: "For the filling, mix {sugar,dried,nuts,chocolate,jam,cream,spice,vanilla,zest,spirit,juice}."}
  - {do: do, in: sheet, from: [bowl, saucepan], work: 15, say: "Cut the dough into {8} pieces and roll each into a 6-inch round. Divide the filling among them, wet the edges, fold over and crimp with a fork."}
  - {do: bake, oven: 400, minutes: 25-30, until: deep golden and bubbling, then: Cool for 15 minutes.,
     before: "Set on {vessel} lined with parchment paper. [Brush with {egg}|Dampen the tops], sprinkle with {crust} and cut a slit in each."}
