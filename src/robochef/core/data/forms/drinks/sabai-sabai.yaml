extends: chuhai
aka: [cocktail, nam manao]
cuisines: [thai]
title: "[{spirit:if}[{fruit,mixer} ]Sabai-Sabai|[{fruit,mixer} ]Nam Manao Soda]"
slots:
  fruit: {pick: [pineapple, lychee, mango], optional: {by: mixer, none: 0.5, default: 0}}
  spirit: {pick: [rum], optional: 0.6}
  juice: {pick: [lime juice], amount: 1/4 cup}
  sweet: {pick: [palm sugar], amount: 2 tbsp, prep: {palm sugar: finely grated}}
  herb: {pick: [thai basil, lemongrass], count: 2, room: 3, each: true}
