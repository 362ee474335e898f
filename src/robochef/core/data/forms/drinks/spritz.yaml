family: cocktail
aka: [cocktail, spritzer, aperol spritz, tinto de verano, americano]
means: {aperol spritz: [campari], tinto de verano: [red wine, spanish]}
courses: [drink]
cuisines: [italian, plain, spanish, french]
serves: 2
title: "[{wine:=red wine:if}Tinto de Verano|{liqueur:=campari} Spritz|{liqueur:1} Spritz|{wine} Spritzer]"
slots:
  wine:
    pick: {by: cuisine, spanish: [red wine], default: [sparkling wine]}
    accept: [white wine, rose wine, vermouth, sweet vermouth, sherry, dessert wine, sake]
    star: true
    quiet: true
    amount: {vermouth, sweet vermouth, sherry, dessert wine: 1/2 cup, default: 1 cup}
    prep: chilled
  liqueur:
    pick: {by: cuisine, french: [elderflower liqueur], default: [campari, limoncello]}
    accept: [_fruit_liqueur, herbal liqueur]
    optional: {by: wine, sparkling wine, sweet vermouth: 1, default: 0}
    room: 2
    star: true
    amount: {by: wine, sparkling wine: 6 tbsp, default: 3 tbsp}
  mixer: {accept: [_bar_juice, any citrus_juice, bitters], optional: 0, amount: {bitters: 1/4 tsp, any citrus_juice: 1 tbsp, default: 1/4 cup}}
  fizz: {pick: {by: wine, red wine, sherry: [lemon-lime soda], default: [club soda]}, accept: [tonic water, ginger ale, lemonade], amount: {by: wine, sparkling wine: 1/3 cup, default: 3/4 cup}, prep: chilled, quiet: true}
  fruit:
    pick: {by: liqueur, campari: [orange], default: [lemon]}
    accept: [lime, blood orange, grapefruit, strawberry, raspberry, blackberry, cucumber, green olive, any zest]
    optional: 1
    room: 2
    each: true
    quiet: true
    amount: {any berry: 1/4 cup, green olive: 2, any zest: 1/2 tsp, cucumber, grapefruit: 1/4, default: 1/2}
    prep: {any sweet_citrus, any sour_citrus, cucumber: thinly sliced}
  herb: {pick: {by: liqueur, elderflower liqueur, limoncello: [mint]}, accept: [basil, rosemary, thyme], optional: 1, amount: 0.3 dose, cut: ""}
  ice: [ice, 2 cup]
steps:
  - {do: do, in: jug, work: 1, say: "Fill {2} large wine glasses with {ice}[ and tuck in {fruit,herb:!any zest}].[ Steep {fruit:=any zest} in {wine} for 5 minutes, then strain.]"}
  - {do: stir, work: 1, say: "Share {wine} between them[, then {liqueur,mixer}]."}
  - {do: serve, say: "Top with {fizz}, stir once from the bottom and serve at once."}
