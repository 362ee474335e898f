family: candy
aka: [barfi, milk fudge]
courses: [dessert]
cuisines: [indian]
serves: 8
makes: "{16} pieces"
pan: [square, 8-by-4-inch]
baking: true
title: "[{chocolate,cocoa:if}Chocolate ][{extra:1} ]Burfi"
slots:
  extra: {pick: [pistachio, cashew, almond, desiccated coconut], accept: [any nut, any coconut, any dried_fruit], reject: [trail mix, chestnut, banana chip], optional: 1, room: 3, star: true, amount: {candied ginger: 1/4 cup, default: 2/3 cup}, cut: {any coconut, raisin, currant: "", default: finely chopped}}
  powder: {pick: [milk powder], exact: true, star: true, quiet: true, amount: 2 cup, prep: the full-fat kind}
  milk: {pick: [milk], accept: [cream, evaporated milk], exact: true, amount: 3/4 cup, quiet: true}
  ghee: {pick: [ghee], accept: [any butter], amount: 1/4 cup}
  sugar: {as: dessert_sugar, accept: [condensed milk]}
  cocoa: {accept: [cocoa powder], optional: 0, amount: 3 tbsp, quiet: true}
  coffee: {accept: [espresso powder, peanut butter, almond butter], optional: 0, amount: {espresso powder: 2 tsp, default: 3 tbsp}}
  spice: {as: warm_spice, accept: [any sweet_spice, saffron], amount: {saffron: 1 pinch, default: 0.7 dose}}
  essence: {as: essence, reject: [], optional: 0}
  zest: {as: sweet_zest, optional: 0}
  salt: pinch_of_salt
  chocolate: {accept: [any chocolate], optional: 0, star: true, quiet: true, amount: 100 g, prep: melted}
steps:
  - {do: melt, in: nonstick, say: "Melt {ghee} in {vessel} over low heat. Stir in {milk,powder,sugar,cocoa,coffee,spice,salt} until no lumps remain."}
  - {do: reduce, finish: false, minutes: 10-12, say: "Cook over medium-low heat, stirring and scraping constantly, until it gathers into a soft dough that leaves the pan, {time}.[ Work in {extra,essence,zest}.]"}
  - {do: do, in: pan, from: nonstick, work: 3, say: "Line {vessel} with parchment paper and press the mixture in evenly.[ Spread with {chocolate}.]"}
  - {do: chill, minutes: 120, say: "Refrigerate until firm, {time}, and cut into {16} pieces."}
