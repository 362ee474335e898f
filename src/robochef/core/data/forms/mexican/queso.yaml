family: dip
aka: [chile con queso, cheese dip]
courses: [appetizer]
cuisines: [mexican, american]
title: "Warm {cheese:1} Dip[ with {meat,chile:plural}]"
serves: 6
slots:
  cheese: {pick: [cheddar, monterey jack, pepper jack], accept: [american cheese, colby, mexican cheese blend], exact: true, room: 3, star: true, amount: 225 g, cut: shredded}
  starch: {pick: [cornstarch], amount: 1 tbsp}
  milk: {pick: [evaporated milk], accept: [milk, half-and-half], exact: true, amount: {evaporated milk: 1 can, default: 1 1/4 cup}, quiet: true}
  meat: {accept: [mexican chorizo, ground beef, sausage meat], optional: 0, star: true, amount: 170 g}
  oil: {as: butter, amount: 1 tbsp}
  onion: {as: mex_onion, amount: 75 g}
  chile: {as: mex_chile, accept: [any fresh_chile, canned green chile, poblano, pickled jalapeno, chipotle in adobo], room: 2}
  garlic: {as: med_garlic, amount: {garlic: 1, default: 0.5 dose}}
  spice: {as: pantry_spice, pick: [cumin], accept: [chili powder, taco seasoning, garlic powder, cayenne, smoked paprika, hot sauce], optional: 1, amount: 0.4 dose}
  tomato: {pick: [plum tomato], accept: [any tomato, tomato with green chiles, salsa, black bean, cream cheese], optional: 1, room: 2, amount: 120 g, cut: {any tomato: finely diced}, quiet: true}
  cilantro: {as: mex_cilantro, accept: [scallion], amount: 0.5 dose}
  chips: {pick: [tortilla chip], optional: 1, amount: 170 g, quiet: true}
steps:
  - {do: toss, add: cheese, with: starch}
  - {do: layer_meat, add: meat, before: null, to: null}
  - {do: layer_sweat, add: [onion, chile], minutes: 5}
  - {do: layer_bloom, add: [garlic, spice]}
  - {do: melt, in: main_pan, from: bowl, minutes: 4-5, say: "Pour {milk} into {vessel} and heat until steaming. Over low heat, whisk in {cheese:ref} a handful at a time until smooth and thick, {time}."}
  - {do: wilt, add: tomato, finish: false, minutes: 2, join: true, until: hot}
  - {do: serve, add: cilantro, how: warm, with: chips}
vessels: {main_pan: [a saucepan, the saucepan]}
