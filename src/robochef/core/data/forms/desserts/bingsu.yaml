family: frozen
aka: [patbingsu, shaved ice, bingsoo]
courses: [dessert]
cuisines: [korean]
title: "[{flavor:=cocoa powder:if}Chocolate |{flavor:=matcha, espresso powder} ]{fruit} Bingsu"
slots:
  fruit: {pick: [strawberry, mango, peach, honeydew], accept: [_soft_fruit, banana, any melon, orange, mandarin, pear, persimmon], reject: [acai, custard apple, guava, crushed pineapple], room: 3, star: true, amount: 400 g, cut: {raspberry, blueberry, blackberry, pomegranate, passion fruit: "", grape, cherry: halved, default: diced}}
  milk: {as: milk, accept: [any milk, coconut milk], amount: 2 1/2 cup, quiet: true}
  rich: {accept: [cream, any yogurt, evaporated milk], optional: 0, amount: 1/2 cup}
  sweet: {pick: [condensed milk], otherwise: [maple syrup], accept: [honey, maple syrup], amount: {condensed milk: 1/2 cup, default: 1/3 cup}, divided: true, quiet: true}
  flavor: {accept: [cocoa powder, matcha, espresso powder, malted milk powder], optional: 0, amount: {cocoa powder, malted milk powder: 2 tbsp, default: 2 tsp}}
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}, optional: 0}
  spirit: {as: seed_spirit, accept: [_dessert_spirit, _fruit_liqueur, _cream_liqueur]}
  beans: {pick: [sweet red bean paste], accept: [jam, caramel sauce, chocolate sauce, chocolate syrup, dulce de leche], optional: 1, amount: 1/2 cup, quiet: true}
  scoop: {accept: [any ice_cream, whipped cream], optional: 0, star: true, amount: 1 1/2 cup}
  bits: {accept: [any chocolate, any cookie, cornflake, granola, any dried_fruit, marshmallow, brownie], reject: [ice cream cone], optional: 0, room: 2, amount: 50 g, prep: {any cookie, brownie: crumbled}}
  nuts: {as: dessert_nut, pick: [sliced almond, pine nut]}
steps:
  - {do: whisk, in: jug, add: [milk, rich, sweet, flavor, vanilla], until: smooth}
  - {do: freeze, minutes: 240, join: true, say: "Pour into a large freezer bag, seal and freeze flat until solid, {time}. Chill {4} bowls."}
  - {do: toss, in: medium_bowl, add: spirit, say: "Toss {fruit} with {spirit} in {vessel}."}
  - {do: blend, in: processor, from: jug, say: "Break the frozen slab into pieces and grind it in {vessel}, in two batches, until it looks like snow. Heap it in the bowls."}
  - {do: serve, say: "Cover with {fruit}[, crown with {beans,scoop}][ and scatter with {bits,nuts}]. Drizzle with {sweet} and eat at once."}
