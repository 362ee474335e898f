family: frozen
aka: [ice cream sundae, hot fudge sundae, banana split]
means: {banana split: [banana]}
courses: [dessert]
cuisines: [american, plain, british]
title: "[{herb} ]Hot Fudge [{fruit:1} ]Sundaes"
slots:
  scoops: {pick: [ice cream], accept: [any ice_cream], reject: [sorbet, sherbet], room: 2, star: true, quiet: true, amount: 3 cup}
  herb: {accept: [mint], optional: 0, star: true, amount: 1/2 cup, cut: ""}
  chocolate: {pick: [dark chocolate], accept: [chocolate, milk chocolate, chocolate chip], amount: 85 g, quiet: true}
  cream: {pick: [cream], accept: [evaporated milk, half-and-half], amount: 1/2 cup, quiet: true}
  syrup: {pick: [corn syrup], otherwise: [sugar], accept: [golden syrup, honey, maple syrup, brown sugar, sugar], amount: 2 tbsp}
  cocoa: {pick: [cocoa powder], optional: 1, amount: 1 tbsp, quiet: true}
  flavor: {pick: [vanilla extract], accept: [cinnamon, espresso powder, peppermint extract, peanut butter, _dessert_spirit, butter, _cream_liqueur, _fruit_liqueur], optional: 1, room: 2, each: true,
           amount: {peppermint extract, cinnamon: 1/4 tsp, vanilla extract, espresso powder: 1/2 tsp, default: 1 tbsp}}
  salt: pinch_of_salt
  fruit: {pick: [banana, strawberry, raspberry], accept: [any berry, cherry, peach, pear, pineapple], reject: [grape, acai], optional: {by: herb, none: 0.8, default: 0}, room: 2, star: true, amount: 225 g}
  whip: {pick: [whipped cream], accept: [whipped topping, caramel sauce, marshmallow creme], optional: 0.7, amount: 1/2 cup, quiet: true}
  crunch: {pick: [pecan, peanut, sliced almond], accept: [any nut, any coconut, any cookie, pretzel, toffee, _chopped_candy, sprinkle, marshmallow, maraschino cherry], exact: true, optional: 1, room: 2, amount: 35 g,
           prep: {any cookie, pretzel: crushed, pecan, walnut, almond, hazelnut: toasted and chopped}}
steps:
  - {do: reduce, in: small_saucepan, add: [cream, syrup, cocoa, salt], minutes: 2, say: "Whisk {add} in {vessel} over medium heat until smooth, then simmer for {time}.[ Add {herb}, cover and steep for 10 minutes, then strain and reheat.]"}
  - {do: stir, add: [chocolate, flavor], work: 5, say: "Off the heat, add {add} and stir until glossy. Cool for 5 minutes, so that it thickens."}
  - {do: serve, in: table, work: 4, say: "Scoop {scoops} into {4} chilled glasses[ and tuck in {fruit}]. Pour the warm sauce over[ and top with {whip,crunch}]. Serve at once."}
