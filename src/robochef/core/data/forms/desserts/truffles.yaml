family: candy
aka: [truffle, chocolate truffles]
means: {truffles: [], chocolate truffles: []}
courses: [dessert]
cuisines: [plain, french, japanese, mexican]
serves: 8
makes: "{24} truffles"
title:
  by: chocolate
  white chocolate, milk chocolate: "[{coat:=matcha} |{spirit:1} |{zest:1} ]{chocolate} Ganache Bites"
  dairy-free dark chocolate, soy-free dark chocolate, default: "[{spirit:1} |{zest:1} |{coffee} |{essence:1} |{spice:1} |{coat:!cocoa powder, powdered sugar} ]Chocolate Truffles"
slots:
  chocolate: {pick: {by: cuisine, japanese: [white chocolate], default: [dark chocolate]}, otherwise: [dairy-free dark chocolate], accept: [any chocolate], star: true, amount: 225 g, cut: {chocolate chip, white chocolate chip: "", default: finely chopped}}
  cream: {pick: [cream], otherwise: [coconut cream], exact: true, quiet: true, amount: {by: chocolate, white chocolate: 1/4 cup, milk chocolate: 1/3 cup, dairy-free dark chocolate, soy-free dark chocolate, default: 2/3 cup}}
  butter: {pick: [butter], accept: [any butter, corn syrup, honey, any nut_butter], optional: 1, amount: 1 tbsp}
  coffee: {accept: [espresso powder], optional: 0, amount: 2 tsp}
  zest: {pick: [orange zest], optional: {by: cuisine, plain: 0.3, default: 0}, amount: 1 tsp}
  spice: {as: warm_spice, accept: [any sweet_spice, cayenne], amount: {cayenne: 1 pinch, default: 0.5 dose}}
  salt: pinch_of_salt
  spirit: {as: seed_spirit, pick: {by: cuisine, french: [brandy]}, accept: [_dessert_spirit, irish cream, _fruit_liqueur, _cream_liqueur], optional: 1, amount: 1 tbsp}
  vanilla: {as: plain_vanilla, optional: 0.5}
  essence: {as: essence, reject: [vanilla extract, alcohol-free vanilla, kewra water]}
  coat: {pick: {by: cuisine, japanese: [matcha], default: [cocoa powder]}, accept: [any nut, any coconut, powdered sugar, sprinkle], amount: {matcha: 1 tbsp, cocoa powder: 1/4 cup, default: 1/2 cup}, cut: {any nut: finely chopped}}
steps:
  - {do: melt, add: [cream, butter, coffee, zest, spice, salt], minutes: 3, say: "Heat {add} in {vessel} until just simmering."}
  - {do: stir, in: medium_bowl, from: small_saucepan, work: 5,
     say: "Pour over {chocolate} in {vessel}, wait 3 minutes and stir from the center until glossy; if lumps remain, set the bowl over hot water.[ Stir in {spirit,vanilla,essence}.]"}
  - {do: chill, minutes: 120, until: firm enough to scoop}
  - {do: do, work: 15, say: "Scoop into {24} small mounds, roll them quickly between cool palms and coat in {coat}. Keep refrigerated, and take them out 15 minutes before serving."}
