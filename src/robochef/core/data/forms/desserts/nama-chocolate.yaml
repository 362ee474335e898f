family: candy
aka: [nama choco, pave chocolate]
courses: [dessert]
cuisines: [japanese, korean]
serves: 8
makes: "{32} small squares"
pan: [square, 8-by-4-inch]
baking: true
title: {by: cuisine, korean: "Seoul Café [{flavor:=yuja marmalade:if}Yuja |{flavor:1} ]Pavé {chocolate:1}", default: "[{dust:=matcha} |{flavor:1} ]Nama Chocolate"}
slots:
  chocolate: {pick: [dark chocolate], accept: [any chocolate], reject: [mexican chocolate], star: true, quiet: true, amount: 280 g, cut: {chocolate chip, white chocolate chip: "", default: finely chopped}}
  cream: {pick: [cream], otherwise: [coconut cream], exact: true, reject: [light cream, half-and-half], quiet: true, amount: {by: chocolate, white chocolate: 6 tbsp, milk chocolate: 1/2 cup, dairy-free dark chocolate, soy-free dark chocolate, default: 2/3 cup}}
  butter: {pick: [butter], accept: [any butter], optional: 1, amount: 1 tbsp}
  flavor: {pick: {by: cuisine, korean: [yuja marmalade]}, accept: [espresso powder, any zest, marmalade, honey, peanut butter], optional: 1, room: 2, each: true, amount: {espresso powder, any zest: 2 tsp, default: 2 tbsp}}
  spirit: {as: seed_spirit, pick: {by: cuisine, japanese: [sake]}, optional: 1, amount: 1 tbsp}
  vanilla: {as: plain_vanilla, accept: [any extract], optional: 0, amount: 0.5 dose}
  spice: {as: warm_spice, optional: 0, amount: 0.4 dose}
  salt: pinch_of_salt
  extra: {accept: [any nut, any dried_fruit, any coconut], reject: [trail mix], optional: 0, room: 2, amount: 1/3 cup, cut: {any coconut: "", default: finely chopped}}
  dust: {pick: {by: chocolate, white chocolate: [matcha], default: [cocoa powder]}, accept: [cocoa powder, matcha], amount: {matcha: 2 tsp, default: 2 tbsp}, quiet: true}
steps:
  - {do: melt, minutes: 3, say: "Heat {cream,butter,flavor,spice,salt} in {vessel} until just simmering. Off the heat, add {chocolate}, wait 2 minutes and stir until glossy; if lumps remain, warm it very gently.[ Stir in {spirit,vanilla,extra}.]"}
  - {do: chill, in: pan, from: small_saucepan, minutes: 240, before: "Line {vessel} with parchment paper, pour in the mixture and tap it level."}
  - {do: serve, work: 5, say: "Lift out and cut into {32} neat squares with a hot, dry knife. Sift {dust} over them and serve cold."}
