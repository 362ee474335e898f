family: cocktail
aka: [cocktail, mojito, mule, moscow mule, collins, gin and tonic, paloma, cuba libre, fizz, rickey]
means:
  mojito: [rum, mint, club soda]
  mule: [ginger beer]
  moscow mule: [vodka, ginger beer]
  gin and tonic: [gin, tonic water]
  paloma: [tequila]
  cuba libre: [rum, cola]
  collins: [gin, club soda]
courses: [drink]
cuisines: [plain, american, caribbean, british, mexican, japanese, spanish]
serves: 2
title:
  by: fizz
  ginger beer: "[{fruit,mixer,herb:1} ][{spirit:=dark rum:if}Dark and Stormy|{spirit:=vodka:if}Moscow Mule|{spirit} Mule]"
  club soda: "[{spirit:=campari:if}[{fruit,mixer:1} ]Campari and Soda|{spirit:=tequila:if}{mixer:=grapefruit juice:if}Paloma|[{fruit,mixer,zest:1} ][{spirit:=rum:if}{herb:=mint:if}Mojito|{spirit} [{juice:=lemon juice:if}Collins|Highball][ with {herb:1}]]]"
  tonic water: "[{fruit,mixer,herb,zest:1} ]{spirit} and Tonic"
  default: "[{fruit,mixer,herb:1} ]{spirit} and {fizz}"
slots:
  spirit:
    pick: {by: cuisine, caribbean: [rum], british, spanish: [gin], mexican: [tequila], japanese: [whiskey], default: [vodka, gin, rum, bourbon]}
    accept: [any spirit, campari]
    star: true
    quiet: true
    amount: {anise liqueur, campari: 3 fl oz, default: 4 fl oz}
  fizz:
    pick: {by: cuisine, japanese: [club soda], default: {by: spirit, gin: [tonic water], vodka, dark rum, bourbon: [ginger beer], default: [club soda]}}
    accept: [any soda, lemonade]
    star: true
    amount: {by: spirit, rum: 1 cup, default: 1 1/4 cup}
    prep: chilled
    quiet: true
  juice: {pick: {by: spirit, whiskey, brandy, anise liqueur: [lemon juice], default: [lime juice]}, accept: [any citrus_juice], optional: 1, amount: {by: fizz, club soda: {by: spirit, campari: 1 tbsp, default: 3 tbsp}, ginger beer: 2 tbsp, default: 1 tbsp}, quiet: true}
  sweet: {pick: [sugar], accept: [_bar_syrup, palm sugar], reject: [rock sugar], optional: {by: fizz, club soda: {by: spirit, campari: 0, default: 1}, default: 0}, amount: {by: fizz, club soda: 4 tsp, default: 2 tsp}, quiet: true}
  herb:
    pick: {by: cuisine, japanese: [ginger], default: {by: spirit, dark rum: [], rum: [mint]}}
    accept: [_bar_herb, jalapeno]
    reject: [lemongrass]
    optional: 1
    quiet: true
    amount: {mint, basil, thai basil: 1/4 cup, ginger: 1 tbsp, jalapeno: 2 tsp, default: 0.4 dose}
    cut: {ginger, jalapeno: thinly sliced, default: ""}
  zest: {accept: [any zest], optional: 0, amount: 1 tsp, quiet: true}
  fruit: {accept: [_bar_fruit], optional: 0, room: 2, amount: {passion fruit: 2, mango, peach, nectarine, orange, blood orange: 1/2, default: 80 g}}
  mixer: {pick: {by: spirit, tequila: [grapefruit juice]}, accept: [_bar_juice, tea, green tea], optional: 1, room: 2, amount: 1/2 cup, prep: {any brew: cold}}
  liqueur:
    accept: [_fruit_liqueur, amaretto, herbal liqueur, campari, vermouth, sweet vermouth, bitters, orange blossom water]
    optional: 0
    room: 2
    each: true
    amount: {bitters, orange blossom water: 1/4 tsp, default: 2 tbsp}
  ice: {pick: [ice], optional: 1, amount: 2 cup}
  garnish: {accept: [maraschino cherry, nutmeg, cinnamon], optional: 0, amount: {maraschino cherry: 2, default: 1 pinch}, quiet: true}
steps:
  - {do: do, in: jug, when: zest, add: [zest, spirit], work: 5, say: "Steep {zest} in {spirit} for 5 minutes, then strain out {zest:ref}."}
  - {do: do, in: jug, add: [juice, sweet, herb, fruit], work: 2, say: "Divide {add} between {2} tall glasses[{herb,fruit:if} and press with a muddler or wooden spoon until fragrant|{sweet:if} and stir to dissolve]."}
  - {do: stir, work: 1, say: "[Fill the glasses with {ice}, share {spirit,liqueur,mixer} between them and stir until cold|Share {spirit,liqueur,mixer} between the glasses and put them in the freezer for 20 minutes]."}
  - {do: serve, say: "Top with {fizz} and stir once, so that it keeps its bubbles.[ Finish with {garnish}.]"}
