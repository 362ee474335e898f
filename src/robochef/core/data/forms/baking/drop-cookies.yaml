family: cookies
aka: [cookie, cookies, chocolate chip cookies]
means: {chocolate chip cookies: [chocolate chip]}
courses: [dessert]
cuisines: [plain, american]
serves: 12
makes: "{24} cookies"
baking: true
title: "Chewy [{cocoa:=cocoa powder:if}{chips:=any chocolate:if}Double Chocolate|{cocoa:=cocoa powder:if}Chocolate[ {chips,extra:1}]|{cocoa:=matcha} {chips,extra:1}|[{cocoa} |{spice:seed:1} |{zest:1} ]{chips,extra}] Cookies"
vessels: {sheets: [parchment-lined baking sheets, the sheets]}
slots:
  extra:
    pick: [walnut, pecan, macadamia, dried cranberry, hazelnut]
    accept: [any nut, any dried_fruit, any coconut, pretzel, cornflake, crispy rice cereal, peppermint candy, sprinkle, potato chip, _chopped_candy]
    optional: 0.5
    room: 2
    star: true
    amount: {candied ginger, peppermint candy, sprinkle: 1/3 cup, default: {by: chips, none: 1 1/4 cup, default: 3/4 cup}}
    cut: {pretzel, peppermint candy, potato chip: crushed, candy bar, praline, caramel, peanut butter cup: chopped}
  chips:
    pick: {by: extra, macadamia, dried cranberry: [white chocolate chip], default: [chocolate chip, dark chocolate]}
    otherwise: [chocolate chip, dairy-free chocolate chip]
    accept: [_baking_chips, peanut butter cup]
    optional: 1
    room: 2
    star: true
    quiet: true
    amount: {by: extra, none: 255 g, default: 170 g}
  cocoa: {accept: [espresso powder, malted milk powder], optional: 0, amount: {cocoa powder: 1/2 cup, malted milk powder: 1/4 cup, default: 1 tbsp}}
  butter: {as: soft_butter, amount: 3/4 cup}
  brown: {pick: [brown sugar], otherwise: [sugar], accept: [coconut sugar], amount: 3/4 cup}
  sugar: {pick: [sugar], reject: [brown sugar, rock sugar], amount: {by: syrup, none: 1/2 cup, default: 1/3 cup}}
  syrup: {accept: [_table_syrup, corn syrup, molasses], optional: 0, amount: 2 tbsp}
  eggs: {as: eggs, amount: 1}
  milk: {pick: [milk], otherwise: [water], accept: [any milk, sour cream, egg yolk, _dessert_spirit], amount: {egg yolk: 1, default: 1 tbsp}, quiet: true}
  vanilla: {as: plain_vanilla, amount: {vanilla bean: 1, default: 2 tsp}}
  essence: {as: essence, reject: [vanilla extract, alcohol-free vanilla, kewra water]}
  zest: sweet_zest
  flour: {as: flour, amount: {by: cocoa, cocoa powder: 1 2/3 cup, default: 2 cup}}
  soda: [baking soda, 3/4 tsp]
  powder: {accept: [baking powder, cornstarch, milk powder], optional: 0, amount: {cornstarch: 2 tsp, milk powder: 2 tbsp, default: 1/2 tsp}}
  salt: [salt, 3/4 tsp]
  spice: warm_spice
  flakes: {pick: [flaky salt], when: chips = any chocolate, optional: 0.3, amount: 1/2 tsp}
steps:
  - {do: cream, add: [butter, brown, sugar, zest], until: light and creamy, then: "Beat in {eggs,milk,syrup,vanilla,essence}."}
  - {do: fold, add: [flour, cocoa, soda, powder, spice, salt], say: "Stir {add} together and mix them in on low speed, just until no dry streaks remain. Fold in {chips,extra}."}
  - {do: chill, minutes: 30, join: true}
  - {do: do, in: sheets, from: bowl, work: 6, say: "Scoop the dough into {24} balls and set them 2 inches apart on {vessel}."}
  - {do: bake, minutes: 11-13, work: 11, how: a sheet at a time, until: the edges are set and the centers still look soft}
  - {do: cool, minutes: 10, before: "[Sprinkle with {flakes}.]", where: on the sheets, afterward: "move to {vessel:rack}"}
