family: crumble
aka: [cake mix cobbler]
courses: [dessert]
cuisines: [plain, american]
serves: 12
pan: [dish, 9-by-13-inch]
baking: true
title: "[{filling:=cherry pie filling:if}Cherry |{filling:=apple pie filling:if}Apple |{filling:=canned peach} |{filling:if}Fruit ][{pineapple} ]Dump Cake"
sides: [side-cream]
slots:
  mix: {pick: [cake mix], exact: true, star: true, quiet: true, amount: 430 g}
  pineapple: {accept: [canned pineapple], optional: 0, star: true, amount: 1 can, prep: undrained}
  filling:
    pick: [cherry pie filling, apple pie filling]
    accept: [fruit pie filling, canned peach]
    optional: 1
    star: true
    quiet: true
    amount: {by: pineapple, none: 2 can, default: 1 can}
    prep: {canned peach: undrained}
  more: {same: pineapple, when: [pineapple, not filling], amount: 1 can, prep: undrained}
  juice: {pick: [lemon juice], optional: 1, amount: 1 tbsp, quiet: true}
  spice: {as: warm_spice, pick: {by: filling, apple pie filling, canned peach: [cinnamon]}}
  essence: {as: essence, pick: {by: filling, cherry pie filling: [almond extract]}}
  butter: {as: melted_butter, otherwise: [], amount: 3/4 cup}
  nuts: {pick: [pecan, walnut], accept: [any nut, any coconut], optional: 0.8, room: 2, amount: 1 cup}
steps:
  - {do: mix, in: pan, say: "Spread {filling,pineapple,more} in {vessel}[ and stir in {juice,spice,essence}]."}
  - {do: do, work: 3, say: "Sprinkle {mix} over it in an even layer, without stirring. Drizzle with {butter}, wetting as much of the surface as you can.[ Scatter {nuts} on top.]"}
  - {do: bake, minutes: 45-55, until: "deep golden and bubbling, with no powdery patches"}
  - {do: rest, minutes: 15, verb: stand, then: Serve warm.}
