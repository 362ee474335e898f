extends: brioche-loaf
aka: [mardi gras cake]
courses: [bread, dessert, breakfast]
cuisines: [cajun]
serves: 12
title: "[{extra,puree} ]King Cake"
slots:
  cheese: null
  herb: null
  extra: {pick: [pecan], optional: 1}
  spice: {pick: [cinnamon], optional: 1, amount: {cinnamon, pumpkin pie spice: 1 tbsp, default: 1 dose}}
  milk: {amount: {by: puree, none: 3/4 cup, default: 1/3 cup}}
  eggs: {amount: 1}
  butter: {amount: 5 tbsp}
  wash: null
  seeds: null
  filling: {pick: [cream cheese], otherwise: [vegan butter], amount: {any butter: 1/4 cup, default: 170 g}, prep: softened}
  brown: {pick: [brown sugar], otherwise: [sugar], amount: 1/2 cup}
  icing_sugar: {optional: 1}
  sprinkles: {pick: [sprinkle], when: icing_sugar, optional: 1, amount: 3 tbsp, prep: "purple, green and gold"}
steps:
  - {do: mix, add: [flour, grain, dry, yeast, salt], then: "Add {milk,eggs,puree,sugar,zest,vanilla,butter} and stir to a soft dough."}
  - {do: knead, join: true}
  - {do: rise}
  - {do: do, work: 10, say: "Roll into a long rectangle, 10 inches wide and 1/4 inch thick. Spread with {filling}, scatter with {brown,spice,extra} and roll up from a long side."}
  - {do: rise, in: sheet, from: bowl, minutes: 45, until: puffy, before: "Bend it into a ring on {vessel} lined with parchment paper, seam down, and pinch the ends together."}
  - {do: bake, minutes: 28-33, work: 30, until: golden (190°F inside), then: "Cool for 30 minutes."}
  - part: icing
  - {do: scatter, add: sprinkles, join: true, say: "Finish with {add}, in bands of color."}
