family: fruit_salad
aka: [yogurt parfait, yogurt bowl]
courses: [breakfast, dessert]
cuisines: [plain, greek, american, middle_eastern]
serves: 2
title: {by: cuisine, greek: "{yogurt} with {fruit:1:plural}, {sweet}[ and {nuts:1:plural}]", default: "{fruit} {yogurt} Parfaits"}
slots:
  yogurt: {pick: [greek yogurt], accept: [any yogurt, ricotta, cottage cheese], star: true, amount: 1 1/2 cup}
  fruit:
    pick: {by: cuisine, greek, middle_eastern: [fig, apricot, peach, pomegranate], default: [strawberry, blueberry, raspberry, peach, mango]}
    accept: [_soft_fruit, banana, any orchard_fruit, orange, mandarin]
    reject: [acai]
    count: 1-2
    room: 3
    star: true
    amount: 225-250 g
    cut: {any orchard_fruit, peach, nectarine: diced}
  sweet: {pick: [honey], otherwise: [sugar], accept: [_table_syrup, corn syrup, brown sugar, jam, lemon curd], amount: 2 tbsp, quiet: true}
  vanilla: {as: plain_vanilla, optional: 0.4, amount: {vanilla bean: 1, default: 1/2 tsp}}
  essence: {as: essence, amount: 0.4 dose}
  spice: {as: warm_spice, amount: 0.3 dose}
  zest: {as: sweet_zest, optional: 0.5, amount: 1/2 tsp}
  crunch: {pick: {by: cuisine, plain, american: [granola]}, accept: [graham cracker, gingersnap, amaretti], optional: 1, amount: 1/2 cup, prep: {any cookie: crumbled}}
  flakes: {accept: [puffed rice, any oats, cornflake], optional: 0, amount: 1/2 cup}
  nuts: {as: dessert_nut, optional: {by: crunch, none: 1, default: 0}, room: 2}
  extra: {accept: [any dried_fruit, chia seed, flaxseed, hemp seed, cacao nib, any chocolate], optional: 0, room: 2, amount: {any seed: 1 tbsp, default: 2 tbsp}}
  juice: {pick: [lemon juice], accept: [lime juice, orange juice], optional: 1, amount: 2 tsp, quiet: true}
  herb: {accept: [mint, basil], optional: 0, amount: 2 tsp}
steps:
  - {do: simmer, in: small_saucepan, when: "fruit = any orchard_fruit, pineapple, blueberry, cherry, plum", minutes: 5, finish: false, work: 10, to: small_bowl,
     say: "Cook {fruit:=any orchard_fruit, pineapple, blueberry, cherry, plum} with [{juice} and ]half of {sweet} in {vessel} over medium heat, stirring, until glossy and just tender, {time}. Cool for 10 minutes."}
  - {do: rest, in: small_bowl, when: "not fruit = any orchard_fruit, pineapple, blueberry, cherry, plum", minutes: 10, say: "Toss {fruit} with [{juice} and ]half of {sweet} in {vessel} and leave for {time:exact}, until juicy."}
  - {do: toast, in: small_skillet, add: flakes, to: plate, say: "Toast {add} in {vessel}, dry, over medium heat until crisp, {time}. Tip onto {vessel:to} to cool."}
  - {do: mix, in: medium_bowl, say: "Stir {yogurt} with [{vanilla,essence,spice,zest} and ]the rest of {sweet:ref} in {vessel} until smooth."}
  - {do: do, from: small_bowl, work: 3, say: "Spoon it into {2} glasses in layers with {fruit,crunch,flakes,nuts,extra}, and pour the juices over."}
  - {do: serve, say: "[Finish with {herb} and serve|Serve] at once.", join: true}
