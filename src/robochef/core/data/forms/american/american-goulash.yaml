extends: ragu
aka: [chili mac, american chop suey, beefaroni, cheeseburger pasta]
cuisines: [american]
title: "American {protein:1} and {pasta} Goulash"
slots:
  protein: {pick: [ground beef], accept: [any mince, any sausage], otherwise: [plant-based mince]}
  pasta: {pick: [macaroni], accept: [any short_pasta, egg noodle], reject: [], amount: 280 g}
  bacon: {pick: [bacon], optional: 0}
  carrot: {pick: [green bell pepper], accept: [bell pepper], amount: 1, cut: diced}
  herb: {pick: [dried oregano]}
  spice: {pick: [paprika], accept: [chili powder, smoked paprika, garlic powder, cumin], optional: 1, amount: {paprika, chili powder: 1 tbsp, default: 1 dose}}
  wine: {optional: 0}
  savory: {pick: [worcestershire sauce], optional: 1}
  milk: {optional: 0}
  cheese: {pick: [cheddar], accept: [any melting_cheese, parmesan], optional: null, amount: 115 g}
  fresh: {pick: [parsley, scallion], optional: 1}
