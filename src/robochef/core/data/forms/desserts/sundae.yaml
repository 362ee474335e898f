family: frozen
aka: [ice cream sundae, coupe, banana split]
means: {banana split: [banana]}
courses: [dessert]
cuisines: [plain, american, british, french, italian, spanish, greek, mexican, caribbean, cajun, thai, vietnamese, indian, middle_eastern, moroccan, chinese, korean, japanese]
title: "[{herb:1} and {fruit:1} |Warm {fruit} |{herb:=mint:if}Mint Chocolate |{bought} |Hot Fudge ]Sundaes[ with {nuts:1:plural}]"
slots:
  ice_cream: {pick: {by: cuisine, thai, vietnamese, caribbean: [coconut milk ice cream], default: [ice cream]}, accept: [any ice_cream], reject: [sorbet], star: true, quiet: true, amount: 3 cup}
  bought: {accept: [caramel sauce, dulce de leche, chocolate sauce, chocolate syrup, chocolate-hazelnut spread, compote], optional: 0, amount: 1/2 cup}
  herb: {accept: [mint, basil], optional: 0, amount: 1/3 cup, cut: ""}
  chocolate: {pick: [dark chocolate], accept: [any chocolate], reject: [white chocolate], optional: {by: herb, mint: 1, default: 0}, star: true, amount: 113 g, quiet: true}
  fruit:
    pick:
      by: cuisine
      caribbean, cajun, thai, vietnamese, mexican: [banana, pineapple]
      indian: [mango]
      greek, middle_eastern, moroccan, spanish: [fig, apricot]
      french, chinese, korean: [pear]
      japanese: [strawberry]
      default: [cherry, peach, strawberry, banana, blackberry]
    accept: [_baking_fruit, mango]
    reject: [_unbakeable_fruit, rhubarb, cranberry, gooseberry, black currant]
    optional: {by: chocolate, none: 1, default: 0}
    room: 2
    star: true
    amount: {banana: 2, default: 350 g}
  butter: {pick: [butter], accept: [any butter, coconut oil], otherwise: [water], when: fruit, amount: 2 tbsp}
  sugar:
    pick: {by: cuisine, greek, moroccan, middle_eastern, korean: [honey], thai, vietnamese: [palm sugar], default: {by: fruit, any berry, cherry: [sugar], default: [brown sugar]}}
    accept: [_table_syrup, maple sugar, coconut sugar]
    otherwise: [sugar]
    when: fruit
    amount: {by: bought, none: {by: fruit, any tart_fruit: 1/3 cup, default: 3 tbsp}, default: 1 tbsp}
    quiet: true
  cream: {pick: [cream], otherwise: [coconut milk], accept: [evaporated milk], when: chocolate, amount: 2/3 cup, quiet: true}
  spice: {as: warm_spice, amount: {ginger: 2 tsp, default: 0.5 dose}, room: 2}
  salt: pinch_of_salt
  juice: {pick: {by: cuisine, thai, vietnamese, caribbean, mexican, indian: [lime juice], default: [lemon juice]}, accept: [orange juice, balsamic vinegar, any zest], when: fruit, optional: 1, amount: {any zest: 1 tsp, orange juice: 3 tbsp, default: 2 tsp}, quiet: true}
  spirit: {as: seed_spirit, pick: {by: cuisine, caribbean, cajun: [dark rum], french: [brandy], spanish: [sherry], italian: [amaretto]}, accept: [_dessert_spirit, _fruit_liqueur, _cream_liqueur, port], room: 2, optional: 1}
  vanilla: {as: plain_vanilla, accept: [any extract], optional: 0, amount: 0.5 dose}
  extra: {pick: {by: cuisine, japanese: [sweet red bean paste]}, accept: [any dried_fruit, toffee, cooked bacon, sprinkle, marshmallow, maraschino cherry], optional: 1, room: 2, each: true, amount: {maraschino cherry: 4, candied ginger, sprinkle: 2 tbsp, default: 1/4 cup}}
  crunch: {accept: [any cookie, any cake, waffle, pretzel, granola, cornflake], optional: 0, amount: {any cake: 140 g, waffle: 2, default: 50 g}, prep: {waffle: toasted and torn, any cereal: "", default: broken into pieces}}
  nuts: {as: dessert_nut, optional: {by: crunch, none: 1, default: 0}}
  top: {pick: [whipped cream], accept: [whipped topping], optional: {by: chocolate, none: 0, default: 1}, amount: 1 cup, quiet: true}
steps:
  - {do: do, work: 1, say: "Put {4} glasses or small bowls in the freezer."}
  - {do: melt, when: chocolate, minutes: 3, work: 10,
     say: "Heat {cream}[ with {spice,salt}] in {vessel} until steaming.[ Add {herb}, cover and leave for 10 minutes, then strain and reheat.] Off the heat, stir in {chocolate} until glossy[, then {spirit,vanilla}]."}
  - {do: fry, in: skillet, when: [fruit, chocolate], finish: false, minutes: 4-6, say: "Stir {butter,sugar} in {vessel} over medium-high heat until bubbling. Add {fruit} and cook until just tender and glazed, {time}.[ Stir in {juice}.]"}
  - {do: fry, in: skillet, when: [fruit, not chocolate], finish: false, minutes: {by: fruit, any orchard_fruit, pineapple: 6-8, default: 3-4}, work: 5,
     say: "Stir {butter,sugar,spice,salt} in {vessel} over medium-high heat until bubbling. Add {fruit} and cook, turning gently, until just tender and glazed, {time}.",
     then: "[Off the heat, stir in {juice,spirit,vanilla,herb}. ]Cool for 5 minutes."}
  - {do: serve, say: "Scoop {ice_cream} into the glasses and spoon over [{fruit:ref} and the warm juices|the warm sauce][{fruit:if}{chocolate:if}, then the sauce].[ Drizzle with {bought}.][ Finish with {top,extra,crunch,nuts}.] Serve at once."}
