family: frozen
aka: [sundae, ice cream sundae, coupe]
courses: [dessert]
cuisines: [plain, american, british, caribbean]
title: "Warm [{spice:seed:1} ]{fruit} Sundaes[ with {bought,herb,nuts:1:plural}]"
slots:
  ice_cream: {pick: {by: cuisine, caribbean: [coconut milk ice cream], default: [ice cream]}, accept: [any ice_cream], reject: [sorbet], star: true, quiet: true, amount: 3 cup}
  bought: {accept: [caramel sauce, dulce de leche, chocolate sauce, chocolate syrup, chocolate-hazelnut spread, compote], optional: 0, amount: 1/2 cup}
  herb: {accept: [mint, basil], optional: 0, amount: 2 tbsp}
  fruit:
    pick:
      by: cuisine
      caribbean: [banana, pineapple]
      default: [cherry, peach, strawberry, banana, blackberry]
    accept: [_baking_fruit, mango]
    reject: [_unbakeable_fruit, any tart_fruit]
    room: 2
    star: true
    amount: {banana: 2, default: 350 g}
  butter: {pick: [butter], accept: [any butter, coconut oil], otherwise: [water], amount: 2 tbsp}
  sugar:
    pick: {by: fruit, any berry, cherry: [sugar], default: [brown sugar]}
    accept: [_table_syrup, maple sugar, coconut sugar, orgeat, grenadine, molasses]
    otherwise: [sugar]
    amount: {by: bought, none: 3 tbsp, default: 1 tbsp}
    quiet: true
  spice: {as: warm_spice, amount: {ginger: 2 tsp, default: 0.5 dose}, room: 2}
  salt: pinch_of_salt
  juice: {pick: {by: cuisine, caribbean: [lime juice], default: [lemon juice]}, accept: [orange juice, balsamic vinegar, any zest], optional: 1, amount: {any zest: 1 tsp, orange juice: 3 tbsp, default: 2 tsp}, quiet: true}
  spirit: {as: seed_spirit, pick: {by: cuisine, caribbean: [dark rum]}, accept: [_dessert_spirit, _fruit_liqueur, _cream_liqueur, port], room: 2, optional: 1}
  vanilla: {as: plain_vanilla, accept: [any extract], optional: 0, amount: 0.5 dose}
  extra: {accept: [any dried_fruit, toffee, cooked bacon, sprinkle, marshmallow, maraschino cherry], optional: 0, room: 2, each: true, amount: {maraschino cherry: 4, candied ginger, sprinkle: 2 tbsp, default: 1/4 cup}}
  crunch: {accept: [any cookie, any cake, waffle, pretzel, granola, cornflake], optional: 0, amount: {any cake: 140 g, waffle: 2, default: 50 g}, prep: {waffle: toasted and torn, any cereal: "", default: broken into pieces}}
  nuts: {as: dessert_nut, optional: {by: crunch, none: 1, default: 0}}
steps:
  - {do: do, work: 1, say: "Put {4} glasses or small bowls in the freezer."}
  - {do: fry, in: skillet, finish: false, minutes: {by: fruit, any orchard_fruit, pineapple: 6-8, default: 3-4}, work: 5,
     say: "Stir {butter,sugar,spice,salt} in {vessel} over medium-high heat until bubbling. Add {fruit}[ with {extra:=any dried_fruit}] and cook, turning gently, until just tender and glazed, {time}.",
     then: "[Off the heat, stir in {juice,spirit,vanilla,herb}. ]Cool for 5 minutes."}
  - {do: serve, say: "Scoop {ice_cream} into the glasses and spoon over {fruit:ref}, juices and all.[ Drizzle with {bought}.][ Finish with {extra,crunch,nuts:!any dried_fruit}.] Serve at once."}
