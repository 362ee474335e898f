extends: caramel-fruit-toasts
family: custard
courses: [dessert]
title: "[{chocolate,cocoa,coffee,spice,whole,spirit,mash} ]Burnt Sugar Pudding"
slots:
  base: {pick: [milk], accept: [any milk, any cream, coconut milk, evaporated milk], reject: [], star: false, room: 2, amount: {cream: 1 1/2 cup, default: 2 1/2 cup}, cut: ""}
  starch: {pick: [cornstarch], otherwise: [flour], accept: [any starch, rice flour, millet flour], reject: [tapioca pearl, potato flake], amount: {any starch: 3 tbsp, default: 1/4 cup}, quiet: true}
  yolks: {pick: [egg yolk], accept: [egg], exact: true, optional: 0.6, amount: {egg: 1, default: 2}}
  white_sugar: {pick: [sugar], room: 0, star: true, amount: {by: sugar, none: 2/3 cup, default: 1/2 cup}}
  sugar: {pick: [], accept: [brown sugar, palm sugar, jaggery, _table_syrup, molasses], optional: 0, amount: 2 tbsp}
  thin: {pick: [water], room: 0, when: base = cream, amount: 1 cup}
  cocoa: {accept: [cocoa powder, malted milk powder, espresso powder, milk powder], optional: 0, amount: {espresso powder: 2 tsp, default: 3 tbsp}}
  coffee: {accept: [coffee, espresso], optional: 0, amount: 1/4 cup}
  mash: {accept: [pumpkin puree, chestnut puree, any nut_butter], optional: 0, amount: 1/3 cup}
  fruit: {pick: [], accept: [banana, any berry, peach, mango, pear, fig, orange], optional: 0, amount: 225 g, cut: {banana: sliced, strawberry: sliced, grape, fig: halved}}
  butter: {amount: 2 tbsp, divided: false}
  chocolate: {accept: [any chocolate, unsweetened chocolate], amount: {unsweetened chocolate: 55 g, default: 85 g}}
  spice: {optional: 0}
  juice: null
  cream: {pick: [whipped cream], accept: [creme fraiche, sour cream, mascarpone], optional: 0.5}
  salt: {amount: 1/4 tsp}
steps:
  - {do: whisk, in: jug, say: "Whisk {starch,cocoa,spice,salt} in {vessel} while pouring in {base}, only a splash at first so that there are no lumps.[ Whisk in {yolks,sugar,coffee,thin}.]"}
  - {do: reduce, in: saucepan, finish: false, minutes: 6-8, say: "Boil {white_sugar,water} in a deep saucepan over medium heat, swirling but not stirring, until deep amber, {time}."}
  - {do: reduce, from: jug, finish: false, minutes: 8-10,
     say: "Off the heat, and standing back, slowly whisk in the mixture from the jug; the sugar will seize.[ Add {whole}.] Whisk over medium-low heat until it dissolves and the pudding is thick and has bubbled for 2 minutes, {time}."}
  - {do: do, work: 3, say: "Off the heat, whisk in {chocolate,mash,butter,vanilla,zest,spirit}. Strain into {4} cups."}
  - {do: chill, minutes: 120, then: "[Top with {fruit,cream,dried,nuts}.]"}
