family: custard
aka: [custard, pots de creme, crema catalana, baked custard, burnt cream]
means: {pots de creme: [dark chocolate]}
courses: [dessert]
cuisines: [french, plain, spanish, british]
baking: true
title:
  by: cuisine
  spanish: "[{chocolate:if}Baked Chocolate Custards|[{coffee} |{spirit:1} ]Catalan Burnt Custards]"
  default: "[{chocolate} Pots de Crème|[{cream:=coconut milk, coconut cream:if}Coconut |{coffee} |{spirit:1} |{zest:1} |{spice:1} |{vanilla} ]Crème Brûlée]"
vessels: {ramekins: [ramekins, the ramekins]}
slots:
  yolks: {pick: [egg yolk], exact: true, star: true, amount: 5}
  cream: {pick: [cream], otherwise: [coconut milk], exact: true, star: true, quiet: true, amount: {by: milk, none: 2 cup, default: 1 1/2 cup}}
  milk: {accept: [milk, mascarpone], optional: 0, amount: 1/2 cup}
  powder: {accept: [milk powder, malted milk powder], optional: 0, amount: 3 tbsp}
  chocolate: {pick: [dark chocolate], accept: [any chocolate], optional: {by: cuisine, french, plain: 0.25, default: 0}, star: true, amount: 113 g}
  sugar: {as: dessert_sugar, accept: [maple syrup, honey], amount: {by: chocolate, none: 1/3 cup, default: 3 tbsp}}
  coffee: {accept: [espresso powder, espresso, coffee, ground coffee, matcha, lavender, mint, tea bag], optional: 0, amount: {any brew: 3 tbsp, ground coffee: 2 tbsp, mint: 1/2 cup, tea bag: 2, default: 2 tsp}}
  zest: {as: sweet_zest, pick: {by: cuisine, spanish: [orange zest]}, amount: 1 tsp}
  spice: {as: warm_spice, accept: [any sweet_spice, cinnamon stick, saffron, ginger], amount: {saffron: 1 pinch, cinnamon stick: 1, default: 0.5 dose}}
  salt: pinch_of_salt
  vanilla: plain_vanilla
  essence: essence
  spirit: {as: seed_spirit, accept: [_dessert_spirit, irish cream, chocolate liqueur], amount: 2 tbsp}
  top: {pick: [sugar], accept: [turbinado sugar], reject: [brown sugar], when: not chocolate, amount: 8 tsp}
  fruit: {accept: [raspberry, strawberry, blueberry, blackberry, whipped cream], optional: 0, amount: 1 cup}
steps:
  - {do: melt, in: saucepan, add: [cream, milk, powder, coffee, zest, spice, salt], minutes: 5, say: "Heat {add} in {vessel} over medium heat, whisking, until steaming, {time}.[ Off the heat, stir in {chocolate} until melted.]"}
  - {do: whisk, in: bowl, from: saucepan, work: 3, say: "Whisk {yolks,sugar,vanilla,essence,spirit} in {vessel}. Slowly stir in the hot mixture, then strain it into {4} ramekins."}
  - {do: bake, in: ramekins, from: bowl, oven: 325, minutes: 30-38, before: "Set them in {vessel:roasting_pan} and pour hot water halfway up their sides.", until: set at the edges and trembling in the center}
  - {do: chill, minutes: 180, before: Lift out and cool.}
  - {do: serve, work: 5, say: "[Sprinkle evenly with {top} and melt it with a torch, or close under a hot broiler, until deep amber. Let it harden for 2 minutes and serve|Serve cold][ with {fruit}]."}
