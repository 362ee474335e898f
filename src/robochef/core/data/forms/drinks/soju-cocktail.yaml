extends: chuhai
aka: [cocktail, fruit soju, korean ade]
cuisines: [korean]
title: "[{spirit:=soju:if}[{fruit,mixer}|Yuja] Soju Cocktail|{spirit:if}[{fruit,mixer} and ]Yuja {spirit} Highball|Korean Café [{fruit,mixer}|Yuja] Ade]"
slots:
  fruit: {pick: [strawberry, watermelon, asian pear]}
  spirit: {pick: [soju]}
  juice: {pick: [lemon juice], amount: 1 tbsp}
  sweet: {optional: null, pick: [yuja marmalade], otherwise: [], accept: [], amount: 3 tbsp}
  herb: {pick: [ginger], optional: 0.5}
  syrup: {accept: [_bar_syrup], optional: 0, amount: 2 tsp}
steps:
  - {do: do, in: jug, work: 6, say: "[{fruit,herb:if}Crush {fruit,herb} with {juice,syrup,scent} in {vessel}, using a wooden spoon, and leave for 5 minutes.[ Stir in {spirit,liqueur,mixer}.]|Mix {spirit,liqueur,mixer,juice,syrup,scent} in {vessel}.]"}
  - {do: do, work: 1, say: "Spoon {sweet} into {2} tall glasses, [{fruit,herb:if}strain|pour] the mixture over and stir well.[ Fill them with {ice}.]"}
  - {do: serve, say: "Top with {fizz} and stir once from the bottom."}
