family: smoothie
aka: [panache, moroccan avocado shake, zaazaa]
courses: [drink, breakfast]
cuisines: [moroccan]
serves: 2
title: "Moroccan {fruit} Panaché"
slots:
  fruit: {pick: [avocado, banana, strawberry], accept: [_soft_fruit, any melon, apple, pear, persimmon], reject: [pomegranate, passion fruit, guava, star fruit, acai], room: 3, star: true, amount: {avocado: 150 g, default: 280 g}, cut: {any berry, crushed pineapple: "", default: roughly chopped}}
  liquid: {pick: {by: fruit, avocado, banana, apple, pear: [milk], default: [orange juice]}, accept: [any milk, any buttermilk, _bar_juice, carrot juice], amount: {by: fruit, avocado: 2 cup, default: 1 1/2 cup}, prep: cold}
  yogurt: {accept: [any yogurt], optional: 0, amount: 1/3 cup}
  dried: {pick: [date], accept: [dried fig, dried apricot, prune, raisin], optional: 1, amount: 50 g}
  nuts: {pick: [almond], accept: [walnut, cashew, pistachio, almond butter, any oats, flaxseed], optional: 1, amount: 3 tbsp}
  sweet: {accept: [_table_syrup, sugar], optional: 0, amount: 2 tsp, quiet: true}
  scent: {pick: [orange blossom water], accept: [rose water, vanilla extract], optional: 1, amount: 1/2 tsp}
  spice: {as: warm_spice, accept: [cinnamon, ginger, cardamom, mint, cocoa powder], amount: 0.3 dose}
  ice: {pick: [ice], optional: 1, amount: 1 cup}
steps:
  - {do: soak, in: small_bowl, add: [dried, nuts], minutes: 10, water_is: hot, say: "[Cover {dried,nuts:!any oats, almond butter, flaxseed} with hot water in {vessel} for {time:exact}, then drain.]"}
  - {do: blend, from: small_bowl, add: [liquid, fruit, yogurt, dried, nuts, sweet, scent, spice], until: completely smooth, then: "[Add {ice} and blend again.]"}
  - {do: serve, say: "Pour into {2} tall glasses and drink at once."}
