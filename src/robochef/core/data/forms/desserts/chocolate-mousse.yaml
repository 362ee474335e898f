family: mousse
aka: [mousse]
courses: [dessert]
cuisines: [plain, french, mexican]
serves: 6
title: "[{herb} |{spirit:1} |{coffee} |{zest:1} |{spice:1} |{essence:1} ]{chocolate} Mousse"
slots:
  chocolate: {pick: [dark chocolate], accept: [any chocolate], star: true, amount: {white chocolate, milk chocolate: 225 g, dairy-free dark chocolate, soy-free dark chocolate, default: 170 g}}
  cream: {pick: [cream], otherwise: [coconut cream], exact: true, reject: [light cream, half-and-half], star: true, quiet: true, amount: 1 1/4 cup, prep: well chilled}
  milk: {as: milk, otherwise: [water], accept: [any milk, coffee, espresso], amount: {by: chocolate, white chocolate, milk chocolate: 1/4 cup, dairy-free dark chocolate, soy-free dark chocolate, default: 1/2 cup}}
  herb: {accept: [mint], optional: 0, amount: 1/2 cup, cut: ""}
  coffee: {pick: [espresso powder], optional: {by: herb, none: 0.2, default: 0}, amount: 1 tsp}
  spice: {as: warm_spice, amount: 0.5 dose}
  chile: {pick: {by: cuisine, mexican: [ancho chile powder]}, accept: [cayenne], optional: 1, amount: {cayenne: 1 pinch, default: 1/2 tsp}}
  zest: {pick: [orange zest], when: not coffee, optional: {by: herb, none: 0.2, default: 0}, amount: 1 tsp}
  salt: pinch_of_salt
  spirit: {as: seed_spirit, pick: {by: cuisine, french: [brandy, orange liqueur]}, accept: [_dessert_spirit, irish cream, _fruit_liqueur, _cream_liqueur], optional: 0.7, amount: 2 tbsp}
  vanilla: plain_vanilla
  essence: {as: essence, reject: [vanilla extract, alcohol-free vanilla, kewra water]}
  sugar: {pick: [powdered sugar], otherwise: [sugar], accept: [sugar], when: "not chocolate = white chocolate, milk chocolate", amount: 2 tbsp}
  top: {pick: [raspberry], accept: [strawberry, cherry, any nut, toffee, cacao nib], optional: 0.5, room: 2, amount: {any berry: 1 cup, default: 1/4 cup}}
steps:
  - {do: melt, add: [milk, coffee, spice, chile, zest, salt], minutes: 2, say: "Heat {add} in {vessel} until steaming.[ Add {herb}, cover and steep for 10 minutes, then strain and reheat.]"}
  - {do: rest, in: bowl, from: small_saucepan, minutes: 15, join: true,
     say: "Pour over {chocolate} in {vessel}, wait 2 minutes and stir until smooth[, then stir in {spirit,vanilla,essence}]. Cool until barely warm but still fluid, {time}."}
  - {do: whip, add: [cream, sugar]}
  - {do: fold, in: bowl, from: second_bowl, say: "Stir a third of it into {chocolate:ref} to loosen, then gently fold in the rest."}
  - {do: chill, minutes: 120, before: "Spoon into {6} small glasses.", then: "[Top with {top} to serve.]"}
