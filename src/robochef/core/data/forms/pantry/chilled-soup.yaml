family: soup
aka: [cold soup]
courses: [soup]
salt: 0.6
title: "Chilled {base} Soup"
slots:
  base: {pick: [cucumber, avocado], accept: [any melon, cooked beet], room: 2, amount: {avocado: 3, default: 900 g}, prep: {avocado: pitted and peeled, cooked beet: chopped, default: "peeled, seeded and chopped"}}
  dairy: {pick: [greek yogurt], accept: [_dollop, any buttermilk, coconut milk], reject: [flavored yogurt, clotted cream], optional: 0.95, amount: 1 cup}
  herb: {pick: {by: base, avocado: [cilantro], any melon: [mint], default: [dill, mint]}, accept: [any soft_herb], optional: 0.95, room: 2, divided: true, amount: 1.5 dose}
  garlic: {pick: [scallion], accept: [garlic, shallot, ginger, any fresh_chile], optional: 0.8, room: 2, amount: 0.5 dose}
  spice: {accept: [cumin, ground coriander, any chile_powder, hot sauce], optional: 0, amount: 0.4 dose}
  acid: {as: lemon_juice, amount: 2 tbsp}
  water: {pick: [water], accept: [vegetable stock, chicken stock], amount: {by: base, avocado: 2 1/2 cup, default: 1/4 cup}, prep: ice-cold}
  oil: {as: olive_oil, star: true, divided: true, amount: 4 tbsp}
  topping: {accept: [any cooked_shellfish, any crumbly_cheese, prosciutto, radish, cherry tomato, pumpkin seed], optional: 0, room: 2, amount: {pumpkin seed: 3 tbsp, default: 100 g}}
steps:
  - {do: blend, add: [base, dairy, herb, garlic, spice, acid, oil, water, salt], until: completely smooth, minutes: 2}
  - {do: chill, minutes: 60}
  - {do: serve, say: "Thin with cold water if need be and ladle into cold bowls. Finish with {topping,herb,oil,pepper}."}
