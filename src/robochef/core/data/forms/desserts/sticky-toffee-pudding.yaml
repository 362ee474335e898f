family: cake
aka: [toffee pudding, date pudding]
courses: [dessert]
cuisines: [british]
serves: 9
pan: [dish, 8-inch square]
baking: true
title: "Sticky Toffee [{fruit,dried:seed:1} ]Pudding"
slots:
  dried: {pick: [date], accept: [prune, dried fig, raisin, dried apricot], room: 2, star: true, amount: 170 g, cut: finely chopped}
  fruit: {accept: [apple, pear, banana, plum, pineapple], optional: 0, star: true, amount: {banana: 2, default: 170 g}, cut: finely diced,
          prep: {crushed pineapple: well drained, apple, pear: "peeled, cored and finely diced"}}
  water: {pick: [water], accept: [tea, coffee], amount: 3/4 cup, prep: boiling hot}
  soda: [baking soda, 3/4 tsp]
  butter: {as: soft_butter, amount: 6 tbsp}
  sugar: {pick: [dark brown sugar], accept: [brown sugar], amount: 2/3 cup, quiet: true}
  treacle: {pick: [molasses], accept: [_table_syrup], optional: 1, amount: 1 tbsp, quiet: true}
  eggs: eggs
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}}
  flour: {as: fine_flour, amount: 1 1/3 cup}
  powder: [baking powder, 1 1/4 tsp]
  salt: [salt, 1/2 tsp]
  spice: {as: warm_spice, optional: 0}
  zest: {as: sweet_zest, optional: 0}
  extra: {accept: [any nut, any chocolate, candied ginger, toffee], reject: [trail mix], optional: 0, room: 2, amount: {candied ginger: 1/4 cup, default: 1/2 cup}}
  sauce_butter: {same: butter, amount: 1/4 cup, prep: {shortening: "", default: softened}}
  sauce_sugar: {same: sugar, amount: 2/3 cup}
  cream: {pick: [cream], otherwise: [coconut cream], amount: 3/4 cup, quiet: true}
  spirit: seed_spirit
steps:
  - {do: soak, minutes: 15, say: "Stir {dried,soda} with {water} in {vessel}, leave for {time:exact} and mash with a fork."}
  - {do: cream, add: [butter, sugar, treacle, zest], until: light and creamy, then: "Beat in {eggs,vanilla}."}
  - {do: fold, in: bowl, from: medium_bowl, say: "Fold in {flour,powder,spice,salt}, then the mashed mixture[ and {fruit,extra}]."}
  - {do: bake, in: pan, from: bowl, minutes: {by: fruit, none: 32-40, default: 40-45}, before: "Grease {vessel} and scrape in the batter.", until: risen and just firm in the center}
  - {do: reduce, in: small_saucepan, minutes: 4, meanwhile: true, say: "Meanwhile, simmer {sauce_butter,sauce_sugar,cream} in {vessel}, stirring, until glossy, {time}.[ Stir in {spirit}.]"}
  - {do: serve, in: pan, from: small_saucepan, work: 10, say: "Prick the pudding, pour on half of the sauce and leave for 10 minutes. Serve warm with the rest."}
