family: bread_pudding
aka: [bread and butter pudding, om ali, baked french toast]
courses: [dessert, breakfast]
cuisines: [plain, american, british, cajun, caribbean, french]
serves: 6
pan: [dish, 8-inch square]
title: "[{spirit:=rum, bourbon, whiskey} ][{fruit,extra:1} |{spice:1} ]Bread Pudding"
sides: [side-cream]
slots:
  bread:
    pick: {by: cuisine, cajun: [baguette], british, caribbean: [white bread], default: [brioche, challah]}
    otherwise: [white bread]
    accept: [bread, croissant, dinner roll]
    reject: [rye bread, garlic bread, focaccia, cornbread, soda bread]
    star: true
    amount: 280 g
    prep: stale and cut into 1-inch cubes
  fruit: {accept: [any orchard_fruit, any stone_fruit, any berry, banana, pineapple], reject: [_unbakeable_fruit], optional: 0, room: 2, star: true, amount: 225 g, cut: {any orchard_fruit, any stone_fruit, pineapple: diced}}
  extra:
    pick: {by: cuisine, british: [golden raisin, currant], cajun, caribbean: [raisin], default: [raisin, dark chocolate, dried cherry]}
    accept: [any dried_fruit, _baking_chips]
    optional: {by: fruit, none: 1, default: 0}
    amount: {candied ginger: 1/4 cup, default: 1/2 cup}
  eggs: {as: eggs, exact: true, amount: 3}
  sugar: {as: dessert_sugar, pick: [sugar, brown sugar], accept: [honey, maple syrup, condensed milk]}
  milk: {as: milk, accept: [any milk, eggnog, evaporated milk], amount: {by: cream, none: 2 1/2 cup, default: 1 1/2 cup}}
  cream: {pick: {by: cuisine, caribbean: [coconut milk], default: [cream]}, accept: [pumpkin puree], optional: 1, amount: 1 cup, quiet: true}
  vanilla: plain_vanilla
  essence: essence
  spirit: {as: seed_spirit, pick: {by: cuisine, cajun: [bourbon], caribbean: [dark rum]}, optional: 1}
  spice: {as: warm_spice, pick: {by: cuisine, british, caribbean: [nutmeg], default: [cinnamon]}}
  zest: {as: sweet_zest, pick: {by: cuisine, british, french: [orange zest, lemon zest]}}
  salt: {as: pinch_of_salt, amount: 1/4 tsp}
  butter: {as: melted_butter, amount: 3 tbsp}
  nuts: {as: dessert_nut, prep: null, optional: {by: cuisine, cajun: 1, default: 0.2}}
  top: {pick: [sugar], room: 0, amount: 1 tbsp}
  spray: seed_spray
  crumbs: {accept: [saltine, butter cracker, graham cracker, cornflake, pretzel], optional: 0, amount: 55 g, prep: coarsely crushed}
steps:
  - {do: whisk, in: bowl, add: [eggs, sugar, milk, cream, vanilla, essence, spirit, spice, zest, salt]}
  - {do: rest, minutes: 20, say: "Fold in {bread,fruit,extra} and soak for {time:exact}, pressing down now and then."}
  - {do: grease, fat: spray, from: bowl, then: "Tip in the mixture[, scatter with {crumbs}], drizzle with {butter} and sprinkle with {top,nuts}."}
  - {do: bake, minutes: 40-45, until: "puffed and golden, and no liquid wells up when you press the center"}
  - {do: rest, minutes: 10, verb: stand, then: Serve warm.}
