family: fruit_salad
aka: [trai cay dam, sua chua]
courses: [dessert, breakfast]
cuisines: [vietnamese]
title: "{fruit} Hoa Quả Dầm (Iced Fruit Cups)"
slots:
  fruit: {pick: [mango, watermelon, lychee, dragon fruit], accept: [_fresh_fruit, avocado], reject: [acai, custard apple, crushed pineapple, kumquat], count: 3, room: 4, star: true, amount: 700 g, cut: {raspberry, blueberry, blackberry, pomegranate, passion fruit: "", grape, cherry, lychee: halved, default: diced}}
  yogurt: {pick: [yogurt], accept: [any yogurt, sour cream, cream], amount: 3/4 cup, quiet: true}
  coconut: {pick: [coconut milk], accept: [coconut cream, any milk], amount: 1/2 cup, quiet: true}
  sweet: {pick: [condensed milk], otherwise: [sugar], accept: [_table_syrup], amount: 1/4 cup, quiet: true}
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}, optional: 0}
  spirit: seed_spirit
  zest: {as: sweet_zest, optional: 0, amount: 1 tsp}
  salt: pinch_of_salt
  ice: {pick: [ice], accept: [any ice_cream], amount: 2 cup, prep: {ice: crushed}}
  nuts: {as: dessert_nut, pick: [coconut flake, peanut], accept: [any nut, any coconut, granola, chia seed, any dried_fruit, mint], room: 2}
steps:
  - {do: whisk, in: jug, add: [yogurt, coconut, sweet, vanilla, spirit, zest, salt], until: smooth}
  - {do: do, work: 6, say: "Share {fruit} among {4} tall glasses, pour the mixture over and chill for 15 minutes."}
  - {do: serve, say: "Top with {ice,nuts}. Serve with long spoons, to crush and stir it all together."}
