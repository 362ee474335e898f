family: frozen
courses: [dessert, drink]
cuisines: [italian, plain, japanese, vietnamese]
serves: 2
title: "[{coffee:=matcha} |{spirit:1} ]Affogato[ with {crunch:plural}]"
slots:
  ice_cream: {pick: [ice cream], accept: [any ice_cream], reject: [sorbet, sherbet, strawberry ice cream], star: true, quiet: true, amount: 1 1/3 cup}
  coffee: {pick: {by: cuisine, japanese: [matcha], default: [espresso]}, accept: [coffee, espresso powder], star: true, quiet: true, amount: {matcha: 2 tsp, espresso powder: 1 tbsp, default: 1/2 cup}, prep: {any brew: very strong and hot}}
  water: {pick: [water], when: not coffee = any brew, room: 0, amount: 1/3 cup, prep: hot}
  spirit: {pick: [amaretto], accept: [_cream_liqueur, brandy, rum, whiskey, orange liqueur, anise liqueur], optional: {by: cuisine, italian: 1, default: 0}, amount: 2 tbsp}
  sweet: {pick: {by: cuisine, vietnamese: [condensed milk]}, accept: [caramel sauce, chocolate syrup], optional: 1, amount: 1 tbsp}
  crunch: {pick: {by: cuisine, japanese: [black sesame seed], vietnamese: [peanut], default: [amaretti, hazelnut]}, accept: [any nut, shortbread, toffee], optional: 1, amount: {black sesame seed: 2 tsp, default: 20 g}, prep: {any cookie: crumbled, black sesame seed: toasted, default: chopped}}
  top: {pick: [dark chocolate], accept: [any chocolate], when: not coffee = matcha, optional: 1, amount: 14 g, cut: finely chopped, quiet: true}
steps:
  - {do: freeze, minutes: 15, say: "Scoop {ice_cream} into {2} small heatproof glasses and freeze for {time:exact}, until very hard."}
  - {do: whisk, in: jug, when: water, say: "Whisk {coffee} with {water} until smooth and frothy."}
  - {do: serve, say: "At the table, pour {coffee,spirit,sweet} over the top.[ Scatter with {crunch,top}.] Eat at once, as it melts."}
