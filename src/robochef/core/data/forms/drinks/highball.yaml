family: cocktail
aka: [cocktail, mojito, mule, moscow mule, collins, gin and tonic, paloma, cuba libre, fizz]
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
title: "[{fruit:1} |{mixer} ][{spirit:=rum:if}{herb:=mint:if}{fizz:=club soda:if}Mojito|{fizz:=ginger beer:if}{spirit} Mule|{fizz:=tonic water:if}{spirit} and Tonic|{fizz:=cola, ginger ale:if}{spirit} and {fizz}|{spirit} Highball]"
slots:
  spirit: {pick: {by: cuisine, caribbean: [rum], british, spanish: [gin], mexican: [tequila], japanese: [whiskey], default: [vodka, gin, rum, bourbon]}, accept: [any spirit, campari], star: true, quiet: true, amount: 6 tbsp}
  fizz: {pick: {by: spirit, gin: [tonic water], vodka, dark rum, bourbon: [ginger beer], default: [club soda]}, accept: [any soda, lemonade], reject: [root beer], star: true, amount: 1 1/4 cup, prep: chilled, quiet: true}
  juice: {pick: {by: spirit, whiskey, brandy: [lemon juice], default: [lime juice]}, optional: 1, amount: {by: fizz, club soda: 3 tbsp, default: 1 tbsp}, quiet: true}
  sweet: {pick: [sugar], accept: [simple syrup, honey, agave syrup, grenadine], optional: {by: fizz, club soda: 1, default: 0}, amount: {by: fizz, club soda: 4 tsp, default: 2 tsp}, quiet: true}
  herb: {pick: {by: spirit, rum: [mint]}, accept: [basil, rosemary, ginger], optional: 1, quiet: true, amount: {mint: 1/4 cup, default: 0.4 dose}, cut: {ginger: sliced, default: ""}}
  fruit: {accept: [any berry, cucumber, peach, pineapple, watermelon, mango, orange], reject: [acai], optional: 0, amount: 60 g}
  mixer: {pick: {by: spirit, tequila: [grapefruit juice]}, accept: [cranberry juice, pineapple juice, orange juice, pomegranate juice, apple juice], optional: 1, amount: 1/2 cup}
  liqueur: {accept: [orange liqueur, elderflower liqueur, berry liqueur, peach schnapps, limoncello, bitters], optional: 0, amount: {bitters: 1/4 tsp, default: 2 tbsp}}
  ice: [ice, 2 cup]
steps:
  - {do: do, in: jug, add: [juice, sweet, herb, fruit], work: 2, say: "Divide {add} between {2} tall glasses[{herb,fruit:if} and press gently with a muddler or wooden spoon|{sweet:if} and stir to dissolve]."}
  - {do: stir, work: 1, say: "Fill the glasses with {ice}, share {spirit,liqueur,mixer} between them and stir until cold."}
  - {do: serve, say: "Top with {fizz} and stir once, so that it keeps its bubbles."}
