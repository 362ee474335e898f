family: crumble
aka: [crisp, fruit crumble, fruit crisp]
courses: [dessert]
cuisines: [plain, british, american, french, caribbean]
serves: 6
pan: [dish, 8-inch square]
title: {by: cuisine, american: "{fruit} Crisp", plain, british, french: "{fruit} Crumble", default: "[{spice:1} ]{fruit} Crumble[ with {nuts:1:plural}]"}
sides: [side-cream]
slots:
  fruit:
    pick: {by: cuisine, caribbean: [pineapple, mango], british: [apple, rhubarb, plum, pear], default: [apple, pear, peach, plum, blueberry, cherry]}
    accept: [_baking_fruit, mango, pineapple]
    reject: [_unbakeable_fruit]
    room: 3
    star: true
    amount: 850-950 g
    prep: {canned pear: drained and chopped, apple, pear: "peeled, cored and cut into 3/4-inch chunks", strawberry: hulled and halved}
  dried: {accept: [any dried_fruit], optional: 0, amount: {candied ginger: 2 tbsp, default: 1/3 cup}}
  sugar:
    pick: [sugar]
    accept: [honey, maple syrup]
    reject: [brown sugar, rock sugar]
    amount: {by: fruit, rhubarb, cranberry, gooseberry, sour cherry, black currant: 2/3 cup, any tropical_fruit, canned peach, canned pear: 2 tbsp, default: 1/4 cup}
  starch: {pick: [cornstarch], otherwise: [flour], accept: [tapioca starch], amount: {by: fruit, any orchard_fruit: 2 tsp, default: 2 tbsp}}
  juice: {pick: {by: cuisine, caribbean: [lime juice], default: [lemon juice]}, accept: [orange juice, apple juice], optional: {by: fruit, any tart_fruit: 0, default: 1}, amount: 1 tbsp, quiet: true}
  spirit: {as: seed_spirit, pick: {by: cuisine, caribbean: [dark rum]}, optional: 1}
  zest: {as: sweet_zest, pick: {by: fruit, any tart_fruit: [orange zest], any berry: [lemon zest]}, amount: 1 tsp}
  vanilla: {as: plain_vanilla, optional: 0.4}
  essence: essence
  flour: {as: flour, accept: [any flour, _nutty_flour, chickpea flour], quiet: true, amount: {by: oats, none: 1 1/3 cup, default: 3/4 cup}}
  oats: {pick: [oat], reject: [seasoned breadcrumb], accept: [any oats, cornmeal, any crumb, granola], optional: {by: cuisine, american: 1, default: 0.7}, amount: {cornmeal: 1/2 cup, default: 3/4 cup}, quiet: true}
  top_sugar: {pick: [brown sugar], otherwise: [sugar], accept: [turbinado sugar, coconut sugar], amount: 1/2 cup}
  spice:
    as: warm_spice
    pick: {by: fruit, apple: [cinnamon], pear, rhubarb, peach: [ground ginger], plum: [cinnamon, cardamom], any tropical_fruit: [allspice]}
  powder: {accept: [baking powder, baking soda], optional: 0, amount: 1/4 tsp}
  salt: [salt, 1/4 tsp]
  butter: {as: cold_butter, accept: [any butter, coconut oil]}
  coconut: {pick: [desiccated coconut], when: "cuisine = vietnamese, thai", optional: 1, room: 0, amount: 1/3 cup}
  nuts: {as: dessert_nut, prep: null, room: 2, amount: {sesame seed, pine nut: 3 tbsp, default: 1/2 cup}}
steps:
  - {do: toss, in: pan, add: [fruit, dried], with: [sugar, starch, juice, spirit, zest, vanilla, essence], where: in}
  - {do: rub_in, with: [flour, oats, top_sugar, spice, powder, salt], add: butter, until: it holds in clumps when squeezed, then: "[Mix in {nuts,coconut}.]"}
  - {do: bake, in: pan, from: bowl, oven: 375, minutes: 40-45, before: "Scatter the topping over {fruit:ref} without pressing it down.",
     until: deep golden and bubbling thickly at the edges}
  - {do: rest, minutes: 15, verb: stand, why: to thicken, then: Serve warm.}
