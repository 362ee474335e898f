family: scones
aka: [biscuit, buttermilk biscuits, cheese scones, savory scones]
means: {biscuits: [], biscuit: [], cheese scones: [british]}
courses: [bread, side, breakfast]
cuisines: [plain, american, cajun, british]
serves: 8
makes: "{8} pieces"
baking: true
title: {by: cuisine, british: "[{cheese,meat,herb} |Savory ]Scones", default: "[{puree} |{cheese,meat,herb,chile} |Flaky {dairy:=buttermilk} |Flaky ]Biscuits"}
slots:
  cheese: {pick: [cheddar], accept: [cheddar, gruyere, swiss cheese, monterey jack, pepper jack, gouda, any hard_cheese, feta, blue cheese], optional: {by: cuisine, british, cajun: 1, default: 0.5}, room: 2, star: true, amount: {any hard_cheese: 50 g, default: 100 g}}
  meat: {accept: [ham, cooked bacon, prosciutto], optional: 0, amount: 60 g, cut: finely chopped}
  herb: {pick: {by: cuisine, cajun: [scallion], default: [chive]}, accept: [dill, parsley, any woody_herb, dried thyme, dried rosemary, dried sage, dried dill, dried parsley], optional: {by: cheese, none: 0.2, default: 0.9}, room: 2, amount: 0.8-1 dose}
  chile: {accept: [jalapeno], optional: 0, amount: 1}
  spice: {pick: {by: cuisine, cajun: [cayenne], british: [mustard powder]}, accept: [black pepper, garlic powder, onion powder, paprika, smoked paprika], optional: 1, room: 2, each: true, amount: {cayenne: 1/4 tsp, default: 1/2 tsp}}
  flour: {as: flour, accept: [any flour, self-rising flour], quiet: true, star: true}
  powder: {pick: [baking powder], when: not flour = self-rising flour, amount: 1 tbsp}
  sugar: {pick: [sugar], reject: [rock sugar], optional: {by: cheese, none: 1, default: 0}, amount: 2 tsp}
  salt: {pick: [salt], amount: {by: cheese, none: 3/4 tsp, default: 1/2 tsp}}
  butter: cold_butter
  puree: {accept: [sweet potato puree, pumpkin puree], optional: 0, amount: 2/3 cup}
  dairy: {pick: [buttermilk], accept: [any milk, yogurt], otherwise: [water], amount: {by: puree, none: {any milk, water: 2/3 cup, default: 3/4 cup}, default: 1/4 cup}, prep: cold, quiet: true}
  soda: {as: seed_soda, pick: {by: dairy, any buttermilk, yogurt: [baking soda]}, optional: 1}
  tartar: {accept: [cream of tartar], optional: 0, amount: 1/2 tsp}
  wash: {same: dairy, amount: 1 tbsp, prep: cold}
  beside: {accept: [honey, jam], optional: 0, amount: 1/4 cup}
steps:
  - {do: rub_in, with: [flour, powder, soda, tartar, sugar, spice, salt], add: butter, then: "[Toss in {cheese,meat,herb,chile}.]"}
  - {do: stir, add: [puree, dairy], how: with a fork, until: a shaggy dough just forms}
  - {do: do, in: sheet, from: bowl, work: 6, join: true,
     say: "Pat it flat and fold it in half, three times over, to build layers. Pat to 1 inch thick and cut straight down into {8} squares."}
  - {do: bake, oven: 425, minutes: 15-18, before: "Set them 1 inch apart on {vessel} lined with parchment paper and brush with {wash}.", until: tall and golden}
  - {do: cool, minutes: 5, afterward: "serve warm[ with {beside}]", join: true}
