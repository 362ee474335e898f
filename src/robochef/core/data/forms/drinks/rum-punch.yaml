family: cocktail
aka: [punch, fruit punch, party punch, hurricane, planter's punch, cocktail]
courses: [drink]
cuisines: [plain, caribbean, cajun, american]
serves: 6
title: "[{fizz:if}Sparkling ]{juices:1}[ {spirit:=any spirit:1}] Punch"
slots:
  juices:
    pick: {by: cuisine, cajun: [passion fruit juice, orange juice], caribbean: [pineapple juice, orange juice], default: [pineapple juice, orange juice, cranberry juice]}
    accept: [mango juice, guava nectar, peach nectar, apricot nectar, apple juice, grapefruit juice, pomegranate juice, grape juice, lemonade, fruit punch]
    count: 2
    room: 3
    star: true
    amount: 3 1/2 cup
  spirit: {pick: [rum], accept: [any spirit, orange liqueur, amaretto, peach schnapps], optional: {by: cuisine, caribbean, cajun: 1, default: 0.5}, room: 2, star: true, amount: 1 1/4 cup}
  sour: {pick: [lime juice], accept: [lemon juice], optional: 1, amount: 1/3 cup, quiet: true}
  sweet: {pick: [grenadine], otherwise: [sugar], accept: [sugar, simple syrup, cream of coconut, lemonade concentrate, orange juice concentrate], amount: 3 tbsp, quiet: true}
  fizz: {pick: [ginger ale, club soda], accept: [lemon-lime soda, ginger beer, sparkling wine], optional: {by: spirit, none: 1, default: 0}, amount: 2 1/2 cup, prep: chilled}
  spice: {pick: {by: cuisine, caribbean: [nutmeg]}, optional: 1, amount: 1/4 tsp}
  fruit: {pick: [orange], accept: [lime, lemon, strawberry, raspberry, pineapple, maraschino cherry, mint], optional: 0.8, room: 2, amount: {mint: 2 tbsp, maraschino cherry: 6, default: 120 g}, prep: {orange, lime, lemon: thinly sliced}}
  ice: {pick: [ice], accept: [sherbet], optional: 1, amount: {sherbet: 2 cup, default: 4 cup}}
steps:
  - {do: mix, in: pitcher, add: [juices, spirit, sour, sweet]}
  - {do: chill, minutes: 60, join: true}
  - {do: serve, say: "[Stir in {fizz} at the last moment. ]Pour into glasses[ over {ice}][ and finish with {fruit,spice}]."}
