family: cooler
aka: [mocktail, shirley temple, fruit soda, cooler]
means: {shirley temple: [grenadine, ginger ale]}
courses: [drink]
cuisines: [plain, american, british, italian, french, vietnamese, moroccan, mexican]
serves: 2
title: "[{fruit,mixer,herb} |{sweet:=grenadine:if}Shirley Temple |{juice} ]Fizz"
slots:
  mixer: {accept: [_bar_juice, tea, green tea, herbal tea], optional: 0, room: 2, star: true, amount: 3/4 cup, prep: chilled}
  fruit:
    pick: {by: cuisine, vietnamese: [passion fruit], moroccan, italian: [orange], mexican: [pineapple], default: [strawberry, raspberry, blackberry]}
    accept: [_bar_fruit, apple, pear]
    optional: {by: mixer, none: 1, default: 0}
    room: 2
    star: true
    amount: {passion fruit: 3, default: 160 g}
    cut: {raspberry, blackberry, blueberry, pomegranate, passion fruit: "", apple, pear: grated, default: chopped}
  fizz: {pick: [club soda], accept: [tonic water, ginger ale, ginger beer, lemon-lime soda, kombucha], star: true, quiet: true, amount: 1 1/2 cup, prep: chilled}
  sweet: {pick: [sugar], accept: [_bar_syrup, raspberry jam, strawberry jam, marmalade], reject: [rock sugar], amount: {by: fizz, club soda: {by: mixer, none: 2 tbsp, default: 2 tsp}, default: 2 tsp}, quiet: true}
  juice: {pick: {by: cuisine, vietnamese, mexican, plain: [lime juice], default: [lemon juice]}, accept: [any citrus_juice], optional: 1, amount: 2 tbsp, quiet: true}
  herb:
    pick: {by: cuisine, italian: [basil], default: [mint]}
    accept: [_bar_herb]
    optional: 1
    amount: {ginger: 2 tsp, lemongrass: 1, any woody_herb: 1 tsp, default: 2 tbsp}
    cut: {ginger, lemongrass: thinly sliced, default: ""}
  scent: {pick: {by: cuisine, moroccan: [orange blossom water]}, accept: [any zest, rose water, vanilla extract, bitters, cinnamon, cardamom], optional: 1, amount: {cinnamon, cardamom, chaat masala: 1/4 tsp, default: 1/2 tsp}, quiet: true}
  ice: {pick: [ice], optional: 1, amount: 2 cup}
  garnish: {accept: [maraschino cherry], optional: 0, amount: 4, quiet: true}
steps:
  - {do: do, in: jug, work: 10, say: "[{fruit,herb:if}Crush {fruit,herb} with {sweet,juice,scent} in {vessel}, using a wooden spoon, and leave for 10 minutes|Stir {sweet,juice,scent} in {vessel} to dissolve].[ Stir in {mixer}.]"}
  - {do: do, work: 1, say: "[{fruit,herb:if}Press through a sieve|Pour] into {2} tall glasses[ and fill them with {ice}]."}
  - {do: serve, say: "Top with {fizz} and stir once from the bottom.[ Drop in {garnish}.]"}
