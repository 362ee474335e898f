family: hot_drink
aka: [hot cocoa, chocolat chaud, drinking chocolate, mocha]
means: {hot chocolate: [], hot cocoa: []}
courses: [drink]
cuisines: [plain, american, french, spanish, italian, mexican, caribbean, british]
serves: 2
title: {by: cuisine, mexican: Mexican Hot Chocolate, default: "[{starch:if}Thick |{essence:1} |{spice:1} |{spirit:1} |Rich ][{chocolate:=white chocolate:if}White |Hot ]Chocolate[{chocolate:=white chocolate:if} Steamer]"}
slots:
  milk: {as: milk, accept: [any milk, coconut milk, half-and-half], amount: 2 cup, quiet: true}
  chocolate: {pick: [dark chocolate], accept: [any chocolate], optional: 1, star: true, quiet: true, amount: {by: cuisine, french, spanish, italian: 100 g, default: 57 g}}
  cocoa: {pick: [cocoa powder], when: not chocolate = white chocolate, star: true, quiet: true, amount: {by: chocolate, none: 3 tbsp, default: 1 tbsp}}
  sugar: {as: dessert_sugar, accept: [honey, maple syrup, condensed milk, sweetener], prep: {sweetener: the kind that measures like sugar}, when: not chocolate = white chocolate, amount: {by: chocolate, none: 3 tbsp, default: 1 tbsp}}
  starch: {pick: {by: cuisine, spanish, italian: [cornstarch]}, optional: 1, amount: 2 tsp}
  spice: {as: warm_spice, pick: {by: cuisine, mexican, spanish: [cinnamon], caribbean: [nutmeg]}, amount: 0.4 dose}
  chile: {pick: {by: cuisine, mexican: [cayenne]}, accept: [ancho chile powder], optional: 1, amount: 1 pinch}
  salt: pinch_of_salt
  cream: {pick: {by: cuisine, french: [cream]}, accept: [coffee, espresso], optional: 1, amount: 1/4 cup}
  vanilla: {as: plain_vanilla, amount: {vanilla bean: 1, default: 1/2 tsp}}
  essence: {accept: [peppermint extract, almond extract, orange zest, espresso powder], optional: 0, amount: 0.5 dose}
  spirit: {as: seed_spirit, accept: [_dessert_spirit, irish cream, mint liqueur], amount: 3 tbsp}
  top: {pick: [marshmallow, whipped cream], optional: {by: cuisine, plain, american, british: 0.7, default: 0}, amount: 1/3 cup}
steps:
  - {do: whisk, in: small_saucepan, say: "[Whisk {cocoa,sugar,starch,spice,chile,salt} in {vessel} with a splash of {milk} to a smooth paste, then whisk in the rest|Pour {milk} into {vessel}][ and {cream}]."}
  - {do: melt, minutes: 5, say: "Heat over medium, whisking, until [{starch:if}it bubbles and thickens|steaming], {time}.[ Turn the heat to low, add {chocolate} and whisk until melted and frothy.]"}
  - {do: serve, say: "[Stir in {vanilla,essence,spirit} and pour|Pour] into {2} mugs.[ Top with {top}.]"}
