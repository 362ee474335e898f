extends: gastrique
aka: [mostarda, italian fruit sauce]
cuisines: [italian]
title: "{vinegar:if}{onion:if}{fruit,dried,jam} Agrodolce"
slots:
  fruit: {pick: [grape, fig, peach]}
  oil: {pick: [olive oil], amount: 2 tbsp}
  onion: {pick: [red onion], amount: 110 g}
  herb: {pick: [rosemary], amount: {dried thyme: 1/2 tsp, default: 1 tsp}}
  chile: {optional: 1}
  vinegar: {pick: [balsamic vinegar]}
  wine: {optional: 0}
  stock: {pick: [water], amount: {by: dried, none: 1/2 cup, default: 1 cup}}
  butter: null
  nuts: {pick: [pine nut], optional: 1}
