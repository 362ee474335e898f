family: bars
aka: [rice krispie treats, crispy treats, cereal treats, popcorn bars]
courses: [dessert]
cuisines: [plain, american]
serves: 12
makes: "{12} squares"
pan: [square, 9-inch square]
baking: true
title: "[{spread} |{extra:1} ]Marshmallow [{base:=popcorn, cornflake}|Crispy] Squares"
slots:
  marshmallows: {pick: [marshmallow], star: true, amount: 283 g}
  base: {pick: [crispy rice cereal], otherwise: [puffed rice], accept: [cornflake, puffed rice, cereal square, toasted oat cereal, popcorn], star: true, amount: {popcorn: 9 cup, default: 6 cup}}
  butter: {pick: [butter], accept: [any butter, coconut oil], amount: 5 tbsp}
  syrup: {accept: [corn syrup, golden syrup, honey, brown sugar, condensed milk], optional: 0, room: 2, amount: 2 tbsp, quiet: true}
  spread: {accept: [any nut_butter, chocolate-hazelnut spread, cookie butter], optional: 0, amount: 1/3 cup}
  flavor: {accept: [cocoa powder, cinnamon, malted milk powder, food coloring], optional: 0, amount: {cinnamon: 1 tsp, food coloring: 1/4 tsp, default: 3 tbsp}}
  vanilla: plain_vanilla
  salt: [salt, 1/4 tsp]
  extra: {pick: [pecan, chocolate chip], accept: [_mix_in, pretzel, graham cracker, sprinkle], optional: 0.4, room: 2, amount: {sprinkle: 1/4 cup, default: 3/4 cup}, cut: {pretzel, graham cracker: broken up}}
  spray: seed_spray
steps:
  - {do: grease, fat: spray, lining: line it with parchment paper}
  - {do: melt, in: pot, add: [butter, syrup], minutes: 5, then: "Add {marshmallows} and stir until just melted, about 3 minutes.[ Off the heat, stir in {spread,flavor,vanilla,salt}.]"}
  - {do: fold, add: base, until: coated, then: "[Fold in {extra}.]"}
  - {do: rest, in: pan, from: pot, minutes: 60, say: "Press lightly into {vessel} with damp hands. Leave to set for {time:exact}, then cut into {12} squares."}
