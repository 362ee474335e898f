family: frozen
aka: [froyo, yogurt ice]
means: {frozen yogurt: []}
courses: [dessert]
cuisines: [plain, greek, american]
serves: 6
pan: [loaf, 8-by-4-inch]
title: "{fruit}[ and {herb}| and {zest:1}] {yogurt} Ice"
slots:
  yogurt: {pick: [greek yogurt], accept: [any yogurt, buttermilk, sour cream], star: true, quiet: true, amount: {buttermilk: 3/4 cup, default: 1 cup}, prep: cold}
  fruit:
    pick: {by: cuisine, greek: [peach, apricot], default: [strawberry, raspberry, mango, peach, cherry]}
    accept: [blueberry, blackberry, any stone_fruit, pineapple, banana, cantaloupe, papaya]
    room: 2
    star: true
    amount: 550 g
    cut: {raspberry, blueberry, blackberry, cherry: "", default: cut into small pieces}
  sweet: {pick: [honey], otherwise: [sugar], accept: [_table_syrup, sugar], reject: [rock sugar], amount: {condensed milk: 1/2 cup, default: 1/3 cup}, quiet: true}
  juice: {pick: {by: fruit, mango, pineapple, papaya: [lime juice], default: [lemon juice]}, accept: [orange juice], optional: 1, amount: 1 tbsp, quiet: true}
  herb: {accept: [mint, basil], optional: 0, amount: 3 tbsp}
  zest: {as: sweet_zest, amount: 1 tsp}
  spice: {as: warm_spice, optional: 0, amount: 0.5 dose}
  vanilla: {as: plain_vanilla, optional: {by: cuisine, plain, american: 1, default: 0}}
  essence: essence
  spirit: {as: seed_spirit, accept: [_dessert_spirit, _fruit_liqueur]}
  salt: pinch_of_salt
  nuts: dessert_nut
steps:
  - {do: freeze, in: sheet, minutes: 180, say: "Spread {fruit} on {vessel} lined with parchment paper and freeze until solid, {time}."}
  - {do: blend, in: processor, from: sheet, minutes: 3, say: "Grind {fruit:ref} to fine crumbs in {vessel}. Add {yogurt,sweet,juice,herb,zest,spice,vanilla,essence,spirit,salt} and process, scraping down, until creamy, {time}."}
  - {do: freeze, in: pan, from: processor, minutes: 90, say: "Scrape into {vessel}, cover and freeze until firm enough to scoop, {time}."}
  - {do: serve, say: "Scoop into cold bowls[ and scatter with {nuts}]. If it has frozen hard, let it soften for 15 minutes first."}
