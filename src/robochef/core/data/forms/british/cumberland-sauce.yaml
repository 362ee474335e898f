extends: gastrique
aka: [port sauce]
cuisines: [british]
title: "{mustard:if}{zest:if}{fruit,dried,jam:!red currant jelly} Cumberland Sauce"
slots:
  jam: {pick: [red currant jelly], optional: 1, amount: 1/2 cup}
  fruit: {pick: [red currant, cranberry, blackberry], optional: {by: dried, none: 1}, amount: {pomegranate: 1 cup, default: 225 g}}
  herb: {optional: 0}
  spice: {pick: [ground ginger], optional: 1}
  sugar: {optional: {by: fruit, any tart_fruit: 1}, pick: [sugar], amount: 3 tbsp}
  vinegar: {amount: 1 tbsp}
  wine: {pick: [port]}
  stock: {pick: [orange juice], accept: [], amount: {by: dried, none: 1/2 cup, default: 1 cup}, quiet: true}
  zest: {optional: 1, quiet: true}
  mustard: {pick: [english mustard], otherwise: [dijon mustard], optional: 1, amount: 1 tsp, quiet: true}
  butter: null
steps:
  - {do: layer_sweat, add: onion, minutes: 4}
  - {do: layer_bloom, add: [garlic, herb, spice, chile]}
  - {do: layer_simmer, add: [wine, stock, jam, fruit, dried, sugar, vinegar, salt], finish: false, minutes: 15-18, how: uncovered, until: the fruit is soft and the sauce coats a spoon}
  - {do: serve, say: "Off the heat, stir in {mustard,zest,sour,pepper,nuts,fresh}. Serve warm or cold, [{side_cutlet:if}in a jug|with a roast or a cold pie]."}
