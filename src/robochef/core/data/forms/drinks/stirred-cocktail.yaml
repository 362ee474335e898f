family: cocktail
aka: [cocktail, martini, manhattan, negroni, old fashioned, sazerac]
means: {martini: [gin, vermouth], manhattan: [whiskey, sweet vermouth], negroni: [italian], old fashioned: [bourbon, simple syrup, american], sazerac: [cajun]}
courses: [drink]
cuisines: [plain, american, italian, cajun]
serves: 2
title:
  by: vermouth
  none: "{bitters:if}[{absinthe:if}Sazerac|{spirit} Old-Fashioned]"
  sweet vermouth: "[{campari:if}{spirit:=gin:if}Negroni|{campari:if}{spirit:=whiskey:if}Boulevardier|{campari:if}{spirit} Negroni|{spirit:=gin:if}Martinez|{spirit} Manhattan][ with {absinthe:seed}]"
  default: "[{spirit:=gin, vodka} Martini|{absinthe:if}French Quarter Manhattan|{spirit:=whiskey:if}Dry Manhattan|Dry {spirit} Manhattan]"
slots:
  spirit: {pick: {by: cuisine, italian: [gin], cajun: [whiskey], american: [bourbon, whiskey], default: [gin, bourbon]}, accept: [vodka, rum, brandy, tequila], reject: [coconut rum], star: true, quiet: true, amount: {by: campari, none: 1/2 cup, default: 1/4 cup}}
  campari: {pick: [campari], optional: {by: cuisine, italian: 1, default: 0}, amount: 1/4 cup, quiet: true}
  vermouth:
    pick: {by: campari, none: {by: spirit, gin, vodka: [vermouth], default: [sweet vermouth]}, default: [sweet vermouth]}
    optional: {by: campari, none: {by: spirit, gin, vodka: 1, default: {by: cuisine, cajun: 0, default: 0.5}}, default: 1}
    amount: {sweet vermouth: 1/4 cup, default: 2 tbsp}
    quiet: true
  sweet: {pick: [simple syrup], accept: [maple syrup, honey, agave syrup, sugar], when: not vermouth, quiet: true, amount: 2 tsp}
  absinthe: {pick: {by: cuisine, cajun: [anise liqueur]}, optional: 1, amount: 1/2 tsp, quiet: true}
  liqueur: {accept: [_fruit_liqueur, herbal liqueur, amaretto, coffee liqueur, port, sherry, olive brine], optional: 0, room: 2, each: true, amount: 1 tbsp}
  bitters: {pick: [bitters], optional: {by: campari, none: {by: spirit, gin, vodka: {by: vermouth, none: 1, default: 0}, default: 1}, default: 0}, amount: 1/2 tsp, quiet: true}
  garnish:
    pick: {by: vermouth, none: [orange], sweet vermouth: {by: campari, none: [maraschino cherry], default: [orange]}, default: {by: spirit, gin, vodka: [green olive], default: [lemon]}}
    accept: [lemon, lemon zest, orange zest, grapefruit zest, lime zest]
    optional: 1
    amount: {any zest: 1/2 tsp, orange, lemon: 1/2, default: 2}
    prep: {orange, lemon: peel cut into strips, default: ""}
    quiet: true
  ice: {pick: [ice], optional: 1, amount: 2 cup}
  water: {pick: [water], when: not ice, room: 0, amount: 3 tbsp}
steps:
  - {do: mix, in: jug, work: 2, say: "Put {2} glasses in the freezer. Pour {spirit,campari,vermouth,sweet,absinthe,liqueur,bitters} into {vessel} and add {ice,water}.[ Drop in {garnish:=any zest}.]"}
  - {do: freeze, when: not ice, minutes: 45, say: "Put the jug in the freezer too, for {time:exact}."}
  - {do: serve, say: "Stir for 30 seconds and strain[{garnish:=any zest:if} through a fine sieve] into the glasses.[ Twist the peel of {garnish:=orange, lemon} over each and drop it in.| Finish with {garnish:!any zest}.]"}
