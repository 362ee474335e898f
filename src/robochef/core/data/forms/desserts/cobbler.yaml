extends: crumble
aka: [fruit cobbler]
cuisines: [plain, american, cajun]
title: "{fruit} Cobbler"
slots:
  fruit: {pick: {by: cuisine, cajun: [peach, blackberry], default: [peach, blackberry, blueberry, cherry, plum]}, amount: 800-900 g}
  spirit: {pick: {by: cuisine, cajun: [bourbon]}}
  flour: {accept: [any flour, self-rising flour], quiet: true, amount: {by: oats, none: 1 1/4 cup, default: 1 cup}}
  oats: {as: seed_soda, accept: [cornmeal, any oats], amount: 1/3 cup}
  top_sugar: {pick: [sugar], accept: [brown sugar], amount: 1/3 cup}
  powder: {pick: [baking powder], accept: [], when: not flour = self-rising flour, optional: null, amount: 1 1/2 tsp}
  soda: seed_soda
  butter: {accept: [any butter, shortening], amount: 6 tbsp}
  nuts: {optional: {by: cuisine, cajun: 1, default: 0}, amount: 1/4 cup}
  milk: {pick: [buttermilk, milk], accept: [any milk, any yogurt], amount: 1/2 cup, quiet: true}
steps:
  - {do: bake, in: pan, oven: 375, minutes: 15, until: hot and juicy, before: "Toss {fruit,dried} with {sugar,starch,juice,spirit,zest,vanilla,essence} in {vessel}."}
  - {do: rub_in, with: [flour, oats, top_sugar, spice, powder, soda, salt], add: butter, meanwhile: true, then: "Stir in {milk} just until you have a sticky dough."}
  - {do: bake, in: pan, from: bowl, oven: 375, minutes: 28-33, before: "Drop it over {fruit:ref} in {6} mounds, with gaps between[, and scatter {nuts} on top].",
     until: the topping is golden and cooked through and the filling bubbles}
  - {do: rest, minutes: 15, verb: stand, why: to thicken, then: Serve warm.}
