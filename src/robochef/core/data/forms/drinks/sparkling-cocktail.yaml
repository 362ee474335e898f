family: cocktail
aka: [cocktail, mimosa, bellini, kir royale, french 75, champagne cocktail]
means: {mimosa: [orange juice], bellini: [peach], kir royale: [berry liqueur], french 75: [gin, lemon juice]}
courses: [drink]
cuisines: [plain, french, italian, spanish, british, american]
title: "[{fruit} Bellini|{spirit:=gin, brandy:if}French 75|{mixer:=orange juice:if}Mimosa|{mixer} Mimosa|{liqueur:=berry liqueur:if}Kir Royale|{liqueur:1} Royale|{spirit} Sparkler]"
slots:
  wine: {pick: [sparkling wine], star: true, quiet: true, amount: 2 cup, prep: well chilled}
  spirit: {pick: [gin], accept: [brandy, vodka, bourbon], optional: 0, amount: 4 fl oz, quiet: true}
  liqueur: {pick: [berry liqueur], accept: [_fruit_liqueur, vermouth, sweet vermouth, campari], optional: {by: spirit, none: {by: cuisine, french: 1, default: 0}, default: 0}, room: 2, amount: 1/4 cup}
  fruit:
    pick: [peach, strawberry, raspberry]
    accept: [peach, strawberry, raspberry, blackberry, nectarine, apricot, mango, lychee, pear, any melon]
    optional: {by: liqueur, none: {by: spirit, none: {by: cuisine, italian: 1, default: 0}, default: 0}, default: 0}
    star: true
    amount: 250 g
    cut: {any berry: "", default: roughly chopped}
  mixer: {pick: [orange juice], accept: [_bar_juice], optional: {by: fruit, none: {by: liqueur, none: {by: spirit, none: 1, default: 0}, default: 0}, default: 0}, room: 2, amount: {by: fruit, none: 1 cup, default: 1/3 cup}, prep: chilled}
  juice: {pick: [lemon juice], accept: [lime juice], optional: {by: spirit, none: {by: fruit, none: 0, default: 1}, default: 1}, amount: {by: spirit, none: 1 tbsp, default: 1/4 cup}, quiet: true}
  sweet: {pick: [simple syrup], accept: [_bar_syrup, sugar], reject: [rock sugar], otherwise: [sugar], when: juice, amount: {by: spirit, none: 1 tbsp, default: 3 tbsp}, quiet: true}
  scent: {accept: [orange blossom water, rose water, bitters], optional: 0, amount: 1/2 tsp, quiet: true}
  zest: {pick: {by: spirit, gin, brandy: [lemon zest]}, accept: [any zest], optional: 1, amount: 1 tsp, quiet: true}
  garnish: {accept: [mint, basil, pomegranate, maraschino cherry], optional: 0, amount: {maraschino cherry: 4, default: 1 tbsp}, cut: "", quiet: true}
steps:
  - {do: blend, add: fruit, to: jug, say: "Blend {add} until smooth and press through a sieve into {vessel:jug}."}
  - {do: chill, in: jug, minutes: 20, say: "[{fruit:if}[Stir in {spirit,liqueur,mixer,juice,sweet,scent,zest}. ]|Stir {spirit,liqueur,mixer,juice,sweet,scent,zest} in {vessel}. ]Put it in the freezer with {4} flutes for {time:exact}."}
  - {do: serve, say: "[{zest:if}Strain it into|Share it among] the flutes. Tilt each and pour in {wine} slowly, letting the foam settle, then stir once.[ Finish with {garnish}.]"}
