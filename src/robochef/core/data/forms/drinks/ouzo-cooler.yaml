extends: chuhai
aka: [cocktail, ouzo lemonade, vyssinada]
cuisines: [greek]
title: "[{ouzo:=ouzo:if}[{fruit,mixer} ]Ouzo |{ouzo:if}Greek [{fruit,mixer} and ]Anise |Greek [{fruit,mixer} |{herb:1} ]]Lemonade[ with {liqueur}]"
slots:
  fruit: {pick: [watermelon, cucumber, peach], optional: {by: mixer, none: 0.5, default: 0}}
  liqueur: {each: false, amount: {bitters: 1/4 tsp, any wine: 1/2 cup, default: 1/4 cup}}
  spirit: {optional: 0, amount: 2 fl oz}
  juice: {pick: [lemon juice], amount: 1/4 cup}
  sweet: {amount: 2 tbsp}
  herb: {pick: [mint]}
  ouzo: {pick: [ouzo], accept: [anise liqueur], optional: {by: liqueur, none: 1, default: 0}, star: true, quiet: true, amount: {by: spirit, none: 2 fl oz, default: 1 fl oz}}
steps:
  - {do: do, in: jug, work: 6, say: "[{fruit,herb:if}Crush {fruit,herb} with {sweet,juice,scent} in {vessel}, using a wooden spoon, and leave for 5 minutes|Stir {sweet,juice,scent} in {vessel} to dissolve].[ Stir in {ouzo,spirit,liqueur,mixer}.]"}
  - {do: do, work: 1, say: "[{fruit,herb:if}Strain into {2} tall glasses, pressing on what is left in the sieve|Pour into {2} tall glasses].[ Fill them with {ice}.]"}
  - {do: serve, say: "Top with {fizz} and stir once from the bottom."}
