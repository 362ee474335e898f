family: mousse
aka: [fruit fool, cranachan, syllabub]
courses: [dessert]
cuisines: [british, plain, caribbean]
title: "{fruit} Fool"
slots:
  fruit:
    pick: {by: cuisine, caribbean: [mango], default: [strawberry, raspberry, rhubarb, blackberry, gooseberry]}
    accept: [any berry, any stone_fruit, any tart_fruit, mango]
    reject: [_unbakeable_fruit, grape, canned peach]
    room: 2
    star: true
    amount: 350-400 g
    cut: {any stone_fruit, strawberry: chopped}
  sugar: {as: dessert_sugar, accept: [honey, maple syrup], amount: {by: fruit, any tart_fruit: 1/2 cup, mango: 2 tbsp, default: 1/4 cup}}
  juice: {pick: {by: fruit, any tart_fruit: [orange juice], mango: [lime juice], default: [lemon juice]}, otherwise: [water], amount: {orange juice: 2 tbsp, default: 1 tbsp}, quiet: true}
  zest: {as: sweet_zest, amount: 1 tsp}
  spice: {as: warm_spice, optional: 0, amount: 0.5 dose}
  cream: {pick: [cream], otherwise: [coconut cream], exact: true, reject: [light cream, half-and-half], star: true, quiet: true, amount: 1 cup, prep: well chilled}
  cream_sugar: {pick: [powdered sugar], otherwise: [sugar], amount: 1 tbsp}
  vanilla: plain_vanilla
  essence: essence
  spirit: {as: seed_spirit, pick: {by: cuisine, caribbean: [dark rum]}, accept: [_dessert_spirit, elderflower liqueur, limoncello, sherry, _fruit_liqueur], optional: 1, amount: 1 tbsp}
  yogurt: {pick: [greek yogurt], accept: [mascarpone, creme fraiche, sour cream, lemon curd, yogurt], optional: 0.7, amount: 1/2 cup, quiet: true}
  crunch: {pick: [shortbread, gingersnap], accept: [any cookie, any cake, waffle], reject: [ice cream cone, meringue], optional: 0.6, quiet: true, amount: 40 g, prep: crumbled}
  nuts: {as: dessert_nut, optional: {by: crunch, none: 0.6, default: 0}, amount: 2 tbsp}
  herb: {accept: [mint, basil], optional: 0, amount: 1 tbsp}
steps:
  - {do: simmer, in: saucepan, add: [fruit, sugar, juice, zest, spice], minutes: 8-10, say: "Cook {add} in {vessel} over medium heat, mashing now and then, until soft and jammy, {time}."}
  - {do: chill, minutes: 45, join: true, say: "Spread on a plate and refrigerate until cold, {time}."}
  - {do: whip, in: bowl, add: [cream, cream_sugar, vanilla, essence, spirit], then: "[Fold in {yogurt}.]"}
  - {do: fold, from: saucepan, say: "Fold in two-thirds of {fruit:ref}, leaving it streaky. Spoon into {4} glasses and top with the rest."}
  - {do: serve, say: "Serve cold[, scattered with {crunch,nuts,herb} at the last moment].", join: true}
