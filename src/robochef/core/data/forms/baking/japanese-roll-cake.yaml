family: cake
aka: [cake, roll cake, swiss roll]
courses: [dessert]
cuisines: [japanese, korean, chinese]
serves: 8
pan: [square, 9-by-13-inch]
baking: true
title:
  by: cuisine
  japanese: "Japanese [{powder:=cocoa powder:if}Chocolate |{powder:=matcha, espresso powder} ]Roll Cake with [{fruit,ripple:plural}|{bits:1:plural}|Cream]"
  korean: "Korean Bakery [{powder:=cocoa powder:if}Chocolate |{powder:=matcha, espresso powder} ]Roll Cake with [{fruit,ripple:plural}|{bits:1:plural}|Cream]"
  chinese: "Hong Kong [{powder:=cocoa powder:if}Chocolate |{powder:=matcha, espresso powder} ]Roll Cake with [{fruit,ripple:plural}|{bits:1:plural}|Cream]"
slots:
  ripple: {accept: [sweet red bean paste, chestnut puree, jam, lemon curd, caramel sauce, dulce de leche, chocolate-hazelnut spread], optional: 0, star: true, amount: 1/3 cup}
  fruit: {pick: {by: cuisine, chinese: [mango], default: [strawberry, peach]}, accept: [any berry, any stone_fruit, mango, banana, kiwi, mandarin, pear, lychee, canned pineapple], reject: [acai, pomegranate], optional: {by: ripple, none: 1, default: 0}, room: 2, star: true, amount: 200 g, cut: {raspberry, blueberry, blackberry: "", default: diced}}
  bits: {accept: [any chocolate, any nut, any coconut, toffee, candied ginger], reject: [trail mix], optional: 0, room: 2, star: true, amount: 85 g, prep: {any coconut: toasted, chocolate chip, white chocolate chip: "", default: finely chopped}}
  eggs: {as: eggs, exact: true, star: true, amount: 4, prep: at room temperature}
  sugar: {as: dessert_sugar, amount: 1/2 cup}
  honey: {pick: [honey], accept: [_table_syrup], optional: 1, amount: 1 tbsp, quiet: true}
  flour: {as: fine_flour, pick: [cake flour], otherwise: [gluten-free flour blend], accept: [flour], amount: 2/3 cup}
  powder: {pick: {by: bits, any chocolate: [cocoa powder], default: {by: cuisine, japanese: [matcha]}}, accept: [cocoa powder, espresso powder, cornstarch], star: true, optional: 1, amount: {cocoa powder, cornstarch: 2 tbsp, default: 1 tbsp}, quiet: true}
  spice: {as: warm_spice, optional: 0}
  milk: {as: milk, amount: 2 tbsp, prep: lukewarm, quiet: true}
  oil: {as: melted_butter, pick: [vegetable oil], amount: 2 tbsp}
  cream: {pick: [cream], exact: true, reject: [light cream, half-and-half], amount: 1 cup, prep: well chilled, quiet: true}
  cheese: {accept: [mascarpone, cream cheese, creme fraiche, sour cream, greek yogurt], optional: 0, amount: 85 g}
  icing: {pick: [powdered sugar], otherwise: [sugar], amount: 2 tbsp}
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}, optional: 0.5}
  zest: {as: sweet_zest, optional: 0}
  spirit: {as: seed_spirit, amount: 2 tbsp}
steps:
  - {do: grease, lining: line it with parchment paper}
  - {do: cream, add: [eggs, sugar, honey], minutes: 6-8, until: pale and thick enough to hold a ribbon, then: "Sift {flour,powder,spice} over and fold in gently, then fold in {milk,oil}."}
  - {do: bake, in: pan, from: bowl, oven: 375, minutes: 12-14, before: "Spread level in {vessel}.", until: it springs back when pressed}
  - {do: cool, minutes: 30, say: "Turn out onto fresh parchment paper, peel off the lining and lay it back on top, so that the sponge stays supple. Cool for {time:exact}."}
  - {do: whip, add: [cream, cheese, icing, vanilla, zest], until: it holds firm peaks}
  - {do: do, in: pan, from: second_bowl, work: 6, say: "[Brush the sponge with {spirit}. ]Spread the sponge with [{ripple}, then ]the whipped mixture[ and scatter with {fruit,bits}]. Roll it up from a short side, lifting it with the paper."}
  - {do: chill, minutes: 120, say: "Wrap and refrigerate seam side down for {time:exact}, then slice with a hot knife."}
