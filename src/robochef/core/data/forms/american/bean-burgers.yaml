family: burger
aka: [burger, burgers, veggie burger, veggie burgers, bean burger]
courses: [main]
cuisines: [american, plain]
title: "Smoky {beans:1}[ and {veg:1}] Burgers"
sides: [side-salad]
slots:
  beans: {pick: [black bean, chickpea, kidney bean], accept: [any canned_bean], room: 2, star: true, amount: 2 can}
  oil: {as: neutral_oil, amount: 3 tbsp, divided: true}
  onion: {as: med_onion, accept: [any onion, scallion], amount: 110 g}
  veg: {pick: [cremini mushroom], accept: [any mushroom, bell pepper, poblano, carrot, sweet potato, beet, corn, spinach, kale], optional: 0.5, room: 2, star: true, amount: 140 g,
        cut: {any root, sweet potato: coarsely grated, corn: "", default: finely chopped}, size: 0.5}
  garlic: {as: med_garlic, accept: [jalapeno, chipotle in adobo], room: 2, each: true, amount: {garlic: 2, default: 0.7 dose}}
  paprika: {pick: [smoked paprika], accept: [chipotle powder, ancho chile powder], amount: 1 dose, quiet: true}
  spice: {as: pantry_spice, pick: [cumin], accept: [chili powder, garlic powder, onion powder, cayenne, ground coriander, dried oregano], optional: 1}
  binder: {pick: [egg], accept: [any mayonnaise], amount: {any mayonnaise: 3 tbsp, default: 1}}
  crumbs: {pick: [panko], accept: [any crumb, quick oat, oat], amount: 45 g}
  savory: {pick: [soy sauce], accept: [worcestershire sauce, tomato paste, barbecue sauce], optional: 1, amount: 2 tsp, quiet: true}
  extra: {accept: [walnut, cashew, pecan, sunflower seed, feta, cilantro, parsley], optional: 0, room: 2, each: true, amount: 1/4 cup, cut: {any nut, any soft_herb: finely chopped}}
  cheese: {pick: [pepper jack, cheddar], accept: [any melting_cheese], exact: true, optional: 0.5, amount: 85 g, cut: sliced}
  buns: {pick: [hamburger bun], accept: [brioche bun, pita], optional: 1, amount: 4, prep: split and toasted}
  spread: {pick: [mayonnaise], accept: [ketchup, salsa, guacamole, ranch dressing, tzatziki, hummus], optional: 1, amount: 1/4 cup, quiet: true}
  salad: {pick: [lettuce, tomato, avocado], accept: [any salad_leaf, pickle, pickled onion], reject: [cherry tomato], optional: 1, count: 2, room: 3, each: true,
          amount: {tomato, avocado: 1, default: 60 g}, cut: {lettuce: shredded, any salad_leaf: "", default: sliced}, quiet: true}
  salt: {as: salt, amount: 1/4 tsp}
steps:
  - {do: fry, in: nonstick, fat: oil, add: [onion, veg], minutes: 6, until: soft and quite dry}
  - {do: bloom, in: nonstick, add: [garlic, paprika, spice], join: true}
  - {do: mash, in: bowl, from: nonstick, work: 8,
     say: "Pat {beans} very dry and mash coarsely in {vessel}. Mix in everything from the skillet, with {binder,crumbs,savory,extra,salt,pepper}, and press firmly into {4} patties, 3/4 inch thick."}
  - {do: chill, minutes: 20, join: true, say: "Refrigerate for {time:exact} to firm up."}
  - {do: sear, in: nonstick, from: bowl, level: medium, minutes: 10, finish: false, then: "[Top with {cheese}, cover and leave for 1 minute.]",
     say: "Heat {oil} in {vessel} over medium heat. Cook the patties for {time:half} a side, until crusty and hot through."}
  - {do: serve, in: table, say: "[Serve in {buns}|Serve hot][ with {spread,salad}]."}
