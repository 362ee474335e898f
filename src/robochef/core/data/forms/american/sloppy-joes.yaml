family: sandwich
aka: [sloppy joe]
courses: [main]
cuisines: [american, plain]
title: "{protein:1} Sloppy Joes"
sides: [side-salad]
slots:
  protein: {pick: [ground beef, ground turkey], accept: [any mince, canned lentil], reject: [beef patty, mexican chorizo, soy chorizo], otherwise: [canned lentil], star: true, amount: {canned lentil: 2 can, default: 450 g}}
  oil: {as: neutral_oil, amount: 1 tbsp}
  onion: med_onion
  bell: {as: trinity_pepper, accept: [bell pepper, celery, carrot, any mushroom], room: 3}
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  spice: {as: pantry_spice, pick: [chili powder], optional: 1, amount: 0.6 dose}
  ketchup: {pick: [ketchup], accept: [barbecue sauce, chili sauce], amount: 1/3 cup, quiet: true}
  tomato: {pick: [tomato sauce], accept: [tomato soup, crushed tomato, tomato puree], optional: 1, amount: 227 g, quiet: true}
  water: [water, 1/3 cup]
  sugar: {as: cooks_sugar, pick: [brown sugar]}
  worcestershire: worcestershire
  mustard: {pick: [yellow mustard], accept: [any mustard, cider vinegar, white vinegar, hot sauce], reject: [wasabi], optional: 1, room: 2, amount: 2 tsp, quiet: true}
  beans: {accept: [baked bean, kidney bean, pinto bean], optional: 0, amount: 1 can}
  buns: {pick: [hamburger bun], accept: [roll, brioche bun], amount: 4, prep: split and toasted}
  toppings: {pick: [pickle], accept: [cheddar, american cheese, pickled jalapeno], optional: 1, room: 2, amount: 60 g, quiet: true}
  salt: {as: salt, amount: 1/4 tsp, when: protein = any mince}
steps:
  - {do: layer_brown, add: protein, when: protein = any mince, how: "breaking {add:it} up finely", to: null, then: Spoon off most of the fat.}
  - {do: layer_sweat, add: [onion, bell]}
  - {do: layer_bloom, add: [garlic, spice]}
  - {do: layer_simmer, add: {by: protein, any mince: [ketchup, tomato, water, sugar, worcestershire, mustard, beans, salt, pepper], default: [protein, ketchup, tomato, water, sugar, worcestershire, mustard, beans, pepper]},
     minutes: 12, until: thick enough to mound on a spoon}
  - {do: serve, say: "Spoon into {buns}[ and top with {toppings}]."}
