family: candy
aka: [bark, mendiants]
courses: [dessert]
cuisines: [plain, french, american, middle_eastern]
serves: 10
title: "{chocolate} Bark with {nuts,bits:plural}"
slots:
  chocolate: {pick: [dark chocolate], accept: [any chocolate, candy coating], star: true, amount: 340 g}
  swirl: {accept: [white chocolate, peanut butter, tahini], optional: 0, amount: 60 g, prep: warmed until runny}
  essence: {accept: [orange zest, espresso powder, cinnamon, cardamom, coconut oil, shortening], optional: 0, amount: {cinnamon, cardamom: 1/2 tsp, default: 2 tsp}}
  nuts: {as: dessert_nut, accept: [any nut, any coconut, any seed], reject: [chestnut, basil seed, lotus seed, roasted gram], optional: 1, room: 2, star: true, amount: {any seed: 1/4 cup, default: 2/3 cup}}
  bits:
    pick: {by: cuisine, middle_eastern: [dried apricot], french: [candied peel, dried fig], default: [dried cherry, dried cranberry, candied ginger]}
    accept: [any dried_fruit, pretzel, peppermint candy, toffee, marshmallow, sprinkle, crispy rice cereal, popcorn, chocolate sandwich cookie, graham cracker]
    optional: 1
    room: 2
    star: true
    amount: {candied ginger, candied peel, sprinkle, peppermint candy: 1/4 cup, default: 1/2 cup}
    cut: {pretzel, peppermint candy, any cookie: broken up}
  salt: {pick: [flaky salt], optional: 1, amount: 1/2 tsp}
steps:
  - {do: melt, in: bowl, add: chocolate, minutes: 5,
     say: "Melt three-quarters of {add} in a dry heatproof bowl over barely simmering water. Take it off the heat, add the rest and stir until smooth.[ Stir in {essence}.]"}
  - {do: do, in: sheet, from: bowl, work: 3, say: "Line {vessel} with parchment paper and spread {chocolate:ref} on it, 1/4 inch thick.[ Drizzle with {swirl} and swirl with a skewer.]"}
  - {do: scatter, add: [nuts, bits, salt], then: Press lightly so that it all sticks.}
  - {do: chill, minutes: 30, say: "Refrigerate until hard, {time}, and break into shards."}
