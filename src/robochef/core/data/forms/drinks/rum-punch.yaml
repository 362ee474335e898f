family: cocktail
aka: [punch, fruit punch, party punch, hurricane, planter's punch, cocktail]
courses: [drink]
cuisines: [plain, caribbean, cajun, american]
serves: 6
title: "[{fizz:if}Sparkling ]{juices}[ {spirit:=any spirit:1}] Punch"
slots:
  juices:
    pick: {by: cuisine, cajun: [passion fruit juice, orange juice], caribbean: [pineapple juice, orange juice], default: [pineapple juice, orange juice, cranberry juice]}
    accept: [mango juice, guava nectar, peach nectar, apricot nectar, apple juice, grapefruit juice, pomegranate juice, grape juice, lemonade, fruit punch, _bar_juice, tea]
    count: 2
    room: 3
    star: true
    amount: 3 1/2 cup
  spirit: {pick: [rum], accept: [any spirit, orange liqueur, amaretto, peach schnapps, _fruit_liqueur], optional: {by: cuisine, caribbean, cajun: 1, default: 0.5}, room: 2, star: true, amount: {any liqueur: 3/4 cup, default: 1 1/4 cup}}
  sour: {pick: [lime juice], accept: [lemon juice], optional: 1, amount: 1/2 cup, quiet: true}
  sweet: {pick: [grenadine], otherwise: [sugar], accept: [sugar, simple syrup, cream of coconut, lemonade concentrate, orange juice concentrate, _bar_syrup], amount: 3 tbsp, quiet: true}
  fizz: {pick: [ginger ale, club soda], accept: [lemon-lime soda, ginger beer, sparkling wine], optional: {by: spirit, none: 1, default: 0}, amount: 2 1/2 cup, prep: chilled, quiet: true}
  spice: {pick: {by: cuisine, caribbean: [nutmeg]}, accept: [cinnamon, allspice], optional: 1, amount: 1/4 tsp, quiet: true}
  fruit: {pick: [orange], accept: [lime, lemon, strawberry, raspberry, pineapple, maraschino cherry, mint, grape, peach, mango, blood orange], optional: 0.8, room: 2, amount: {mint: 2 tbsp, maraschino cherry: 6, default: 120 g}, prep: {orange, lime, lemon: thinly sliced}, quiet: true}
  ice: {pick: [ice], accept: [sherbet], optional: 1, amount: {sherbet: 2 cup, default: 4 cup}}
  tea: {accept: [tea bag], optional: 0, amount: 3}
  water: {pick: [water], when: tea, room: 0, amount: 1 1/2 cup, prep: just boiled}
  bitters: {pick: {by: cuisine, caribbean: [bitters]}, accept: [any zest, almond extract], when: spirit, optional: 1, amount: {almond extract: 1/2 tsp, default: 1 tsp}, quiet: true}
steps:
  - {do: rest, in: pitcher, when: tea, minutes: 15, say: "Steep {tea} in {water} in a heatproof pitcher for 4 minutes. Take {tea:ref} out and let the liquid cool."}
  - {do: mix, in: pitcher, add: [juices, spirit, sour, sweet, bitters]}
  - {do: chill, minutes: 60, join: true}
  - {do: serve, say: "[Stir in {fizz} at the last moment. ]Pour into glasses[ over {ice}][ and finish with {fruit,spice}]."}
