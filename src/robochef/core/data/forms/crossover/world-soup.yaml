extends: world-stew
family: soup
title: "[{cuisine}-Style ][{roasting_oil:if}Roasted |{cream:if}Creamy ][{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ]Soup"
courses: [soup, main]
salt: 0.55
sides: [side-bread]
slots:
  tomato: {optional: {by: cuisine, indian, italian, spanish, mexican, cajun, moroccan: 1}}
  cream: {optional: 0}
  stock: {amount: {by: cream, none: {by: tomato, none: 5 cup, default: 4 cup}, coconut milk: 3 cup, default: 4 cup}}
  flour: {optional: {by: cream, cream, evaporated milk: {by: tomato, none: 1}}, amount: 3 tbsp}
  starch: {accept: [any rice, any grain, any small_pasta, any short_pasta, any filled_pasta], optional: 0, amount: {any filled_pasta: 250 g, any short_pasta: 115 g, default: 1/2 cup}}
  roasting_oil: {as: cuisine_oil, optional: 0, room: 0, amount: 2 tbsp}
steps:
  - {do: roast, add: veg, with: roasting_oil, when: roasting_oil, to: platter, finish: false, minutes: 25, how: turning once, until: browned at the edges}
  - part: world-base
  - part: world-sauce
  - {do: boil_pasta, add: starch, until: just tender, then: Drain and add to the soup., to: main_pan}
  - part: world-last
  - part: world-finish
vessels: {pasta_pot: [a saucepan, the saucepan]}
