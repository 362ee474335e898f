family: cocktail
aka: [cocktail, lemon sour, chu-hi]
courses: [drink]
cuisines: [japanese]
serves: 2
title: "[{spirit:if}[{fruit,mixer} |{juice} ][{spirit:=whiskey:if}Haibōru|Chūhai]|Kissaten [{fruit,mixer}|{juice}] Fizz]"
slots:
  mixer: {accept: [_bar_juice, tea, green tea, coconut water], optional: 0, room: 2, star: true, amount: 1/2 cup, prep: chilled}
  fruit: {pick: [grapefruit, peach], accept: [_bar_fruit, apple, pear], optional: {by: mixer, none: 0.7, default: 0}, room: 2, star: true, amount: {passion fruit: 2, default: 150 g},
          cut: {raspberry, blackberry, blueberry, pomegranate, passion fruit, crushed pineapple: "", apple, pear: grated, default: chopped}}
  liqueur: {accept: [_fruit_liqueur, campari, vermouth, sweet vermouth, amaretto, herbal liqueur, bitters], optional: 0, room: 2, star: true, each: true, amount: {bitters: 1/4 tsp, default: 2 tbsp}}
  spirit: {pick: [vodka], accept: [any spirit, sake], optional: 0.7, star: true, amount: {sake, soju: 6 fl oz, default: 3 fl oz}}
  juice: {pick: [yuzu juice], accept: [any citrus_juice], star: true, amount: 2 tbsp, quiet: true}
  sweet: {pick: [honey], otherwise: [sugar], accept: [_bar_syrup, sugar], reject: [rock sugar], optional: {by: mixer, none, tea, green tea, grapefruit juice: 1}, amount: 4 tsp, quiet: true}
  herb: {pick: [shiso], accept: [_bar_herb], optional: {by: mixer, none: 1}, amount: {ginger: 1 tbsp, lemongrass: 1, any woody_herb: 1 tsp, default: 2 tbsp}, cut: {ginger, lemongrass: thinly sliced, default: ""}}
  scent: {accept: [any zest, cinnamon, cardamom, nutmeg, vanilla extract], optional: 0, amount: {any zest: 1 tsp, default: 1 pinch}}
  fizz: {pick: [club soda], accept: [tonic water, ginger ale, ginger beer, lemon-lime soda, sparkling wine], amount: 1 1/4 cup, prep: chilled, quiet: true}
  ice: {pick: [ice], optional: 1, amount: 2 cup}
steps:
  - {do: do, in: jug, work: 6, say: "[{fruit,herb:if}Crush {fruit,herb} with {sweet,juice,scent} in {vessel}, using a wooden spoon, and leave for 5 minutes|Stir {sweet,juice,scent} in {vessel} to dissolve].[ Stir in {spirit,liqueur,mixer}.]"}
  - {do: do, work: 1, say: "[{fruit,herb:if}Strain into {2} cold tall glasses, pressing on what is left in the sieve|Pour into {2} cold tall glasses].[ Fill them with {ice}.]"}
  - {do: serve, say: "Pour {fizz} gently down the side of each and stir once from the bottom."}
