family: cookies
aka: [cookie, cookies, sables, butter cookies, thumbprints, nankhatai, polvorones, kourabiedes]
means: {shortbread: [british], sables: [french], thumbprints: [raspberry jam], nankhatai: [indian], polvorones: [mexican], kourabiedes: [greek]}
courses: [dessert]
cuisines: [plain, british, french, italian, greek, spanish, mexican, middle_eastern, moroccan, indian, japanese]
serves: 12
makes: "{24} cookies"
baking: true
title:
  by: jam
  none:
    by: cuisine
    french: "[{powder} |{zest:1} |{extra:1} |{vanilla} ]Sablés"
    greek: "[{extra:1} ]Kourabiedes"
    spanish, mexican: "[{extra:1} ]Polvorones"
    indian: "[{spice:1} and {extra:1} ]Nankhatai"
    middle_eastern, moroccan: "[{extra:1} ]Ghraybeh"
    default: "[{powder:=cocoa powder:if}{extra:=any chocolate:if}Double Chocolate |[{powder:=cocoa powder:if}Chocolate |{powder} |{herb} |{zest:1} |{spice:1} |{spirit:1} ][{extra:1} ]]Shortbread"
  default: "[{extra:1} and ]{jam} Thumbprint Cookies"
vessels: {sheets: [parchment-lined baking sheets, the sheets]}
slots:
  butter: {as: soft_butter, star: true, amount: 1 cup}
  sugar: {pick: [powdered sugar], otherwise: [sugar], accept: [brown sugar], amount: {powdered sugar: 3/4 cup, default: 1/2 cup}}
  jam: {accept: [jam, marmalade, lemon curd, dulce de leche, chocolate-hazelnut spread], optional: 0, star: true, amount: 1/3 cup}
  extra:
    pick: {by: cuisine, greek, spanish, moroccan, chinese: [almond], mexican: [pecan], indian, middle_eastern: [pistachio], italian: [hazelnut], japanese: [black sesame seed], default: [pecan, almond, pistachio]}
    accept: [any nut, any dried_fruit, any coconut, any chocolate, toffee, cooked bacon, poppy seed, sesame seed]
    reject: [chestnut, trail mix]
    optional: {by: cuisine, plain, british, french: 0.5, default: 1}
    room: 2
    star: true
    amount: {poppy seed, sesame seed: 2 tbsp, cooked bacon: 50 g, candied ginger: 1/3 cup, default: 2/3 cup}
    cut: {poppy seed, sesame seed, chocolate chip, desiccated coconut, currant: "", default: finely chopped}
  powder: {pick: {by: cuisine, japanese: [matcha]}, accept: [cocoa powder, espresso powder, ground coffee], optional: 1, amount: {cocoa powder: 1/3 cup, default: 1 tbsp}, quiet: true}
  herb: {accept: [lavender, rosemary, thyme], optional: 0, amount: 2 tsp, cut: finely chopped}
  zest: {as: sweet_zest, pick: {by: cuisine, greek: [orange zest], plain, british, french, italian, spanish: [lemon zest, orange zest]}, optional: 0.6}
  vanilla: {as: plain_vanilla, optional: {by: cuisine, indian, middle_eastern, moroccan, japanese: 0, default: 1}}
  essence: {as: essence, pick: {by: cuisine, middle_eastern: [rose water], moroccan: [orange blossom water], chinese: [almond extract]}}
  spirit: {as: seed_spirit, pick: {by: cuisine, greek: [brandy]}, optional: 1, amount: 1 tbsp}
  yolk: {pick: {by: cuisine, french, italian, greek, chinese: [egg yolk]}, exact: true, optional: 1, amount: 1}
  flour: {as: fine_flour, amount: {by: powder, cocoa powder: 1 3/4 cup, default: 2 cup}}
  starch: {pick: {by: cuisine, indian: [chickpea flour], british: [rice flour]}, accept: [cornstarch, semolina, almond flour, cornmeal, any oats], optional: 1, amount: 1/4 cup, quiet: true}
  salt: [salt, 1/2 tsp]
  spice: {as: warm_spice, pick: {by: cuisine, indian, middle_eastern: [cardamom], mexican, spanish, moroccan: [cinnamon]}}
  dusting: {pick: [powdered sugar], when: ["cuisine = greek, mexican, spanish", not jam], optional: 1, room: 0, amount: 1/2 cup}
  fruit: {accept: [banana, strawberry, raspberry, blueberry, peach], optional: 0, when: not jam, amount: 300 g}
  fruit_sugar: {same: sugar, when: fruit, amount: 2 tbsp}
  tang: {accept: [cream cheese, mascarpone], optional: 0, amount: 57 g, prep: softened}
steps:
  - {do: cream, add: [butter, tang, sugar, zest, herb], minutes: 2, until: smooth and creamy, then: "[Beat in {yolk,vanilla,essence,spirit}.]"}
  - {do: fold, add: [flour, starch, powder, spice, salt], say: "Mix in {add} on low speed, just until the dough clumps.[ Work in {extra}.]"}
  - {do: do, in: sheets, from: bowl, work: 8,
     say: "Roll into {24} balls and set them 1 1/2 inches apart on {vessel}. [Press a hollow into each and fill with {jam}|Flatten each to 1/2 inch thick]."}
  - {do: chill, minutes: 30, join: true, say: "Refrigerate until firm, {time}."}
  - {do: bake, join: true, oven: 325, minutes: 18-22, how: "in the middle of the oven", until: dry on top and lightly browned underneath}
  - {do: cool, minutes: 15, where: on the sheets, afterward: "[coat generously with {dusting}|move to {vessel:rack}]"}
  - {do: fry, in: nonstick, add: fruit, finish: false, minutes: 3-4, say: "Toss {add} with {fruit_sugar} in {vessel} over medium-high heat until glazed, {time}, and serve warm with the cookies for scooping."}
