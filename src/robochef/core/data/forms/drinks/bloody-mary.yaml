family: cocktail
aka: [cocktail, virgin mary, michelada]
means: {michelada: [beer, mexican]}
courses: [drink]
cuisines: [plain, american, cajun, mexican]
serves: 2
title: {by: spirit, none: Virgin Mary, tequila: Bloody Maria, beer: Michelada, default: Bloody Mary}
slots:
  base: {pick: [tomato juice], accept: [vegetable juice, bloody mary mix], star: true, quiet: true, amount: {by: spirit, beer: 1/2 cup, default: 1 1/4 cup}, prep: chilled}
  spirit: {pick: {by: cuisine, mexican: [tequila], default: [vodka]}, accept: [gin, beer], reject: [stout], exact: true, optional: 1, quiet: true, amount: {beer: 1 1/2 cup, default: 3 fl oz}}
  juice: {pick: {by: spirit, tequila, beer: [lime juice], default: [lemon juice]}, optional: 1, amount: 2 tbsp, quiet: true}
  sauce: {pick: [worcestershire sauce], optional: 1, amount: 2 tsp, quiet: true}
  hot_sauce: {pick: [hot sauce], accept: [any hot_sauce, cayenne], reject: [chili crisp, schezwan sauce], optional: 1, amount: {cayenne: 1 pinch, default: 1/2 tsp}, quiet: true}
  extra: {pick: [horseradish], accept: [pickle brine, olive brine, clam juice], optional: {by: spirit, beer: 0, default: 1}, room: 2, each: true, amount: {horseradish: 2 tsp, default: 1 tbsp}, quiet: true}
  spice: {pick: {by: cuisine, cajun: [cajun seasoning], default: [celery salt]}, accept: [old bay seasoning, smoked paprika, celery seed], otherwise: [salt], amount: 1/4 tsp, quiet: true}
  pepper: {as: pepper, amount: 1/4 tsp}
  ice: {pick: [ice], optional: 1, amount: 2 cup}
  garnish: {pick: [celery], accept: [green olive, pickle, cucumber, cherry tomato], optional: {by: spirit, beer: 0, default: 1}, room: 2, each: true, amount: {celery, pickle: 2, cucumber: 1/2, default: 4}, cut: {cucumber: cut into spears, default: ""}, quiet: true}
steps:
  - {do: mix, in: jug, add: [base, juice, sauce, hot_sauce, extra, spice, pepper]}
  - {do: chill, minutes: 30, say: "Refrigerate for {time:exact}, for the flavors to settle.", join: true}
  - {do: serve, say: "Pour into {2} tall glasses[ filled with {ice}][, add {spirit}] and stir.[ Garnish with {garnish}.]"}
