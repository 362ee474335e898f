family: cocktail
aka: [vodka lemonade, hard lemonade]
courses: [drink]
cuisines: [plain, american]
serves: 6
title: "[{fizz:if}Sparkling ][{fruit,herb:1} ]{spirit} Lemonade"
slots:
  base: {pick: [lemonade concentrate], star: true, quiet: true, amount: 1 1/2 cup, prep: thawed}
  spirit: {pick: [vodka], accept: [gin, rum, bourbon, tequila], star: true, amount: 1 cup}
  fruit: {accept: [strawberry, raspberry, blackberry, peach, watermelon], optional: 0, amount: 200 g}
  herb: {pick: [mint], accept: [basil], optional: 0.5, amount: 1/4 cup, cut: ""}
  fizz: {pick: [club soda], optional: 0.5, amount: 4 cup, prep: chilled, quiet: true}
  water: {pick: [water], when: not fizz, room: 0, amount: 4 cup}
  ice: {pick: [ice], optional: 1, amount: 4 cup}
steps:
  - {do: do, in: pitcher, add: [fruit, herb], work: 2, say: "Crush {add} in {vessel} with a wooden spoon."}
  - {do: stir, in: pitcher, work: 2, say: "Stir {base,spirit,water} together in {vessel}."}
  - {do: chill, minutes: 60, until: very cold}
  - {do: serve, say: "[Add {fizz} and stir once. |Stir again. ]Pour into {6} tall glasses[ filled with {ice}]."}
