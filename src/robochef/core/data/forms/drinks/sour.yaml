family: cocktail
aka: [cocktail, margarita, daiquiri, gimlet, whiskey sour, sidecar, cosmopolitan]
means: {margarita: [tequila], daiquiri: [rum], gimlet: [gin], whiskey sour: [whiskey], sidecar: [brandy], cosmopolitan: [vodka, cranberry juice, orange liqueur]}
courses: [drink]
cuisines: [plain, american, mexican, caribbean, french, cajun, british, italian, japanese]
serves: 2
title:
  by: spirit
  tequila: "[{fruit,mixer,herb,spice} |{cordial:=berry liqueur:if}Berry |{cordial:=cherry liqueur:if}Cherry ]Margarita"
  rum: "[{fruit,mixer,herb,spice} ][{liqueur:if}{sweet:=orgeat:if}Mai Tai|{juice:=lemon juice:if}Rum Sour|Daiquiri]"
  gin: "[{fruit,mixer,herb,spice} ][{juice:=lime juice:if}Gimlet|{cordial:=berry liqueur:if}Bramble|{cordial:=anise liqueur:if}{sweet:=honey} Gin Sour|{sweet:=honey:if}Bee's Knees|{liqueur:if}White Lady|{sweet:=cane syrup:if}New Orleans Gin Sour|Gin Sour]"
  vodka: "[{mixer:=cranberry juice:if}{liqueur:if}Cosmopolitan|[{fruit,mixer,herb,spice} ][{juice:=lime juice:if}Vodka Gimlet|{juice:=lemon juice:if}Lemon Drop|Vodka Sour]]"
  brandy: "[{fruit,mixer,herb,spice} ][{liqueur:if}Sidecar|{spirit} Sour]"
  default: "[{fruit,mixer,herb,spice} ]{spirit} Sour"
slots:
  cordial:
    pick: {by: cuisine, italian: [limoncello], british: [elderflower liqueur]}
    accept: [_fruit_liqueur, amaretto, campari, herbal liqueur, anise liqueur, sweet vermouth, vermouth, sherry, port]
    reject: [orange liqueur]
    optional: 1
    amount: {anise liqueur: 1 tbsp, default: 2 tbsp}
    prep: {herbal liqueur: such as Chartreuse, anise liqueur: such as ouzo}
  spirit:
    pick:
      by: cuisine
      mexican: [tequila]
      caribbean: [rum]
      french: [brandy]
      cajun, american: [bourbon]
      british, italian: [gin]
      japanese: [whiskey]
      default: {by: cordial, none: [gin, rum, bourbon, tequila], amaretto, peach schnapps, port, sweet vermouth: [bourbon], default: [gin]}
    accept: [any spirit]
    room: 2
    star: true
    quiet: true
    amount: {by: cordial, none: 4 fl oz, default: 3 fl oz}
  juice:
    pick: {by: cuisine, japanese: [yuzu juice], italian: [lemon juice], default: {by: spirit, tequila, rum: [lime juice], gin, vodka: [lime juice, lemon juice], default: [lemon juice]}}
    accept: [any citrus_juice]
    room: 2
    amount: {yuzu juice: 2 tbsp, default: 3 tbsp}
    quiet: true
  liqueur: {pick: [orange liqueur], optional: {by: cordial, none: {by: spirit, tequila, brandy, vodka: 1, default: 0}, default: 0}, amount: 3 tbsp, quiet: true}
  mixer: {accept: [_bar_juice, tea, green tea, coconut water], optional: 0, room: 2, amount: 1/4 cup, prep: {any brew: cold}}
  sweet:
    pick: {by: cuisine, mexican: [agave syrup], cajun: [cane syrup], default: {by: spirit, tequila: [agave syrup], default: [simple syrup]}}
    accept: [_bar_syrup, sugar, palm sugar, marmalade, apricot jam, raspberry jam]
    reject: [rock sugar]
    otherwise: [sugar]
    amount: {by: liqueur, none: {by: cordial, none, campari, sherry, vermouth: 2 tbsp, default: 1 tbsp}, default: 2 tsp}
    quiet: true
  fruit:
    pick: [strawberry, raspberry, blackberry]
    accept: [_bar_fruit]
    optional: {by: mixer, none: {by: cuisine, plain, american: 0.2, default: 0}, default: 0}
    room: 2
    amount: {passion fruit: 2, mango, peach, nectarine, orange, blood orange: 1/2, default: 80 g}
  spice: {accept: [cinnamon, cardamom, nutmeg, allspice, ground clove, ground ginger, cayenne], optional: 0, amount: 1 pinch}
  herb:
    pick: {by: cuisine, italian: [basil], mexican: [jalapeno]}
    accept: [_bar_herb, cilantro, dill, jalapeno]
    optional: {by: mixer, none: {by: spice, none: 1}}
    room: 2
    each: true
    amount: {jalapeno: 1 tsp, lemongrass: 1, ginger: 1 tbsp, any woody_herb: 1 tsp, default: 2 tbsp}
    cut: {ginger, jalapeno, lemongrass: thinly sliced, default: ""}
  zest: {accept: [any zest, orange blossom water, rose water, vanilla extract], optional: 0, amount: {any zest: 1/2 tsp, default: 1/4 tsp}, quiet: true}
  bitters: {pick: [bitters], optional: {by: cuisine, cajun: 1, default: {by: spirit, whiskey: {by: spice, none: 0.7}}}, amount: 1/4 tsp, quiet: true}
  ice: {pick: [ice], optional: 1, amount: 2 cup}
  water: {pick: [water], when: not ice, room: 0, amount: 3 tbsp}
  garnish: {pick: [maraschino cherry], optional: {by: spirit, whiskey: 0.8, default: 0}, amount: 2, quiet: true}
steps:
  - {do: do, work: 3, say: "Put {2} glasses in the freezer.[ Crush {fruit,herb} in a cocktail shaker with a muddler or wooden spoon.]"}
  - {do: mix, in: shaker, say: "[{sweet:=any sugar, honey, cane syrup, any jam:if}Stir {juice,sweet,spice,zest} in [{fruit,herb:if}the shaker|a cocktail shaker] until dissolved, then add {spirit,liqueur,cordial,mixer,bitters,water,ice}|[{fruit,herb:if}Add|Fill a cocktail shaker with] {spirit,liqueur,cordial,juice,sweet,mixer,spice,zest,bitters,water,ice}]."}
  - {do: freeze, when: not ice, minutes: 30, say: "Put the shaker in the freezer for {time:exact}."}
  - {do: serve, say: "Shake hard for 15 seconds and strain[{fruit,herb,zest:if} through a fine sieve] into the cold glasses.[ Drop in {garnish}.]"}
vessels: {shaker: [a cocktail shaker, the shaker]}
