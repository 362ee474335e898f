family: cooler
aka: [limeade, nimbu pani, limonana, citron presse, mocktail, cooler]
means: {lemonade: [lemon juice], limeade: [lime juice], nimbu pani: [indian], limonana: [middle_eastern]}
courses: [drink]
cuisines: [plain, american, middle_eastern, indian, vietnamese, french, italian, greek, caribbean, british, moroccan, cajun]
serves: 6
title: "[{fizz:if}Sparkling ][{herb:=tea bag:if}[{fruit:1} ]Iced Tea |{fruit,herb} ][{juice:=lime juice:if}Limeade|Lemonade]"
slots:
  juice: {pick: {by: cuisine, indian, vietnamese, caribbean: [lime juice], default: [lemon juice]}, star: true, quiet: true, amount: 1 cup}
  sugar: {as: dessert_sugar, pick: {by: cuisine, greek: [honey], caribbean: [brown sugar], default: [sugar]}, otherwise: [sugar], accept: [agave syrup, maple syrup], amount: 2/3 cup}
  syrup_water: {pick: [water], room: 0, amount: 1 cup}
  zest: {pick: [lemon zest, lime zest], accept: [any zest], optional: 0, amount: 2 tsp, quiet: true}
  herb:
    pick: {by: cuisine, middle_eastern, moroccan, indian, greek, british: [mint], vietnamese: [lemongrass], french: [lavender], italian: [basil], caribbean: [ginger], default: [mint, basil, ginger]}
    accept: [_bar_herb, hibiscus, cardamom pod, cinnamon stick, tea bag]
    optional: {by: cuisine, plain, american: 0.4, default: 1}
    room: 2
    each: true
    amount: {ginger: 30 g, lavender, any woody_herb: 1 tbsp, cardamom pod: 6, cinnamon stick, tea bag: 2, lemongrass: 2, hibiscus: 2 tbsp, default: 1/2 cup}
    cut: {ginger, lemongrass: thinly sliced, default: ""}
  fruit: {pick: [strawberry, raspberry, watermelon, blackberry], accept: [any berry, any melon, peach, mango, pineapple, cucumber, cherry, plum, kiwi, lychee], reject: [acai], optional: {by: cuisine, plain, american, cajun: 0.5, default: 0}, star: true, amount: 300 g}
  extra: {accept: [orange juice, cranberry juice, pomegranate juice, pineapple juice, grapefruit juice, tea, _bar_juice], optional: 0, amount: 1 cup}
  essence: {pick: {by: cuisine, middle_eastern, moroccan: [orange blossom water]}, accept: [rose water], optional: 0.7, amount: 1 tsp}
  salt: {pick: {by: cuisine, indian: [black salt]}, optional: 1, amount: 1/2 tsp}
  fizz: {pick: [club soda], accept: [sparkling wine], optional: {by: cuisine, vietnamese, italian: 1, default: 0.2}, amount: 3 1/2 cup, prep: chilled, quiet: true}
  water: {pick: [water], when: not fizz, room: 0, amount: 3 1/2 cup}
  ice: {pick: [ice], optional: 1, amount: 3 cup}
  spirit: {accept: [vodka, gin, bourbon, tequila, limoncello, vermouth, sweet vermouth, campari, elderflower liqueur], room: 2, optional: 0, amount: 1 cup}
  garnish: {accept: [maraschino cherry], optional: 0, amount: 6, quiet: true}
steps:
  - {do: melt, add: [sugar, syrup_water, zest], minutes: 3, work: 15, say: "Bring {add} to a simmer in {vessel}, stirring to dissolve. Take off the heat[, add {herb}] and leave for 15 minutes[, but lift out {herb:=tea bag:ref} after 4]."}
  - {do: blend, add: fruit, say: "Blend {add} until smooth and press through a sieve into {vessel:pitcher}.", to: pitcher}
  - {do: stir, in: pitcher, from: small_saucepan, work: 5, say: "Strain this syrup into {vessel} and stir in {juice,extra,spirit,essence,salt,water}."}
  - {do: serve, say: "[Add {fizz} at the last moment and serve|Serve][ over {ice}| well chilled].[ Drop in {garnish}.]"}
