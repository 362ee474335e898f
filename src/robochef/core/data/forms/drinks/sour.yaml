family: cocktail
aka: [cocktail, margarita, daiquiri, gimlet, whiskey sour, sidecar]
means: {margarita: [tequila], daiquiri: [rum], gimlet: [gin], whiskey sour: [whiskey], sidecar: [brandy]}
courses: [drink]
cuisines: [plain, american, mexican, caribbean, french, cajun]
serves: 2
title: "[{fruit,herb,mixer:1} ][{spirit:=tequila:if}Margarita|{spirit:=rum:if}Daiquiri|{spirit:=gin:if}{juice:=lime juice:if}Gimlet|{spirit:=brandy:if}{liqueur:=orange liqueur:if}Sidecar|{spirit} Sour]"
slots:
  spirit: {pick: {by: cuisine, mexican: [tequila], caribbean: [rum], french: [brandy], cajun, american: [bourbon], default: [gin, rum, bourbon, tequila]}, accept: [any spirit], star: true, quiet: true, amount: 4 fl oz}
  juice: {pick: {by: spirit, tequila, rum, gin: [lime juice], default: [lemon juice]}, amount: 3 tbsp, quiet: true}
  liqueur:
    pick: {by: spirit, tequila, brandy: [orange liqueur]}
    accept: [amaretto, elderflower liqueur, berry liqueur, cherry liqueur, peach schnapps, limoncello, campari]
    optional: 1
    amount: 3 tbsp
    quiet: true
  sweet: {pick: {by: spirit, tequila: [agave syrup], default: [simple syrup]}, accept: [honey, maple syrup, grenadine, sugar, orgeat], otherwise: [sugar], amount: {by: liqueur, none, campari: {simple syrup: 3 tbsp, default: 4 tsp}, default: 2 tsp}, quiet: true}
  fruit: {pick: [strawberry, raspberry, blackberry], accept: [any berry, mango, pineapple, peach, watermelon, cucumber], reject: [acai], optional: 0.25, amount: 70 g}
  herb: {accept: [mint, basil, ginger, rosemary, jalapeno], optional: 0, amount: {jalapeno: 1 tsp, default: 0.4 dose}, cut: {ginger, jalapeno: sliced, default: ""}}
  mixer: {accept: [cranberry juice, pineapple juice, orange juice, grapefruit juice, pomegranate juice, apple juice], optional: 0, amount: 1/4 cup}
  bitters: {pick: {by: spirit, whiskey: [bitters]}, optional: 0.7, amount: 1/4 tsp, quiet: true}
  ice: [ice, 2 cup]
steps:
  - {do: do, work: 3, say: "Put {2} glasses in the freezer.[ Crush {fruit,herb} in a cocktail shaker with a muddler or wooden spoon.]"}
  - {do: mix, in: shaker, say: "Stir {juice,sweet} together in [{fruit,herb:if}the shaker|a cocktail shaker], then add {spirit,liqueur,mixer,bitters,ice}."}
  - {do: serve, say: "Shake hard until the outside frosts, about 15 seconds, and strain into the cold glasses."}
vessels: {shaker: [a cocktail shaker, the shaker]}
