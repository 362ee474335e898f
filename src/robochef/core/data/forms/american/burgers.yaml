family: burger
aka: [burger, hamburger, hamburgers, cheeseburger, cheeseburgers, sliders]
means: {cheeseburger: [cheddar], cheeseburgers: [cheddar]}
courses: [main]
cuisines: [american, plain]
title: "{buns,fried,cheese,mixed,sauce:if}[{spice:=cajun seasoning, jerk seasoning:1} ][{buns:if}{protein:=plant-based mince:if}Plant-Based Burgers|{buns:if}{protein:=beef:if}{cheese:=any melting_cheese:if}[{protein:!beef:if}{protein} ]Cheeseburgers|{buns:if}{protein} Burgers|{protein} Patties][ with {fried,bacon:plural}]"
sides: [side-potatoes, side-salad]
slots:
  protein: {pick: [ground beef, ground turkey], accept: [any mince], reject: [mexican chorizo, soy chorizo], room: 2, star: true, quiet: true, amount: 600 g, size: 1.1}
  crumbs: {pick: [panko], accept: [any crumb, oat], optional: {by: protein, plant-based mince: 0, ground turkey, ground chicken: 1}, amount: 1/3 cup}
  egg: {accept: [egg], exact: true, optional: 0, when: crumbs, amount: 1}
  sauce: {pick: [worcestershire sauce], accept: [steak sauce, soy sauce, hot sauce, italian dressing, onion soup mix, ranch seasoning], optional: 0.7, amount: 1 tbsp, quiet: true}
  spice: {as: pantry_spice, pick: [garlic powder],
          accept: [any ground_spice, caraway seed, fennel seed, cumin seed, coriander seed, any chile_powder, any dried_herb, cajun seasoning, jerk seasoning, chili powder, steak seasoning, taco seasoning, barbecue rub], reject: [_odd_spice, saffron, lavender, asafoetida], optional: 1,
          prep: {any seed_spice: crushed}}
  mixed: {accept: [garlic, any soft_herb, any woody_herb, any fresh_chile, chipotle in adobo], reject: [edible flower], optional: 0, room: 3, each: true, cut: minced}
  oil: {as: neutral_oil, accept: [any oil, any butter], amount: 1 tbsp}
  bacon: {pick: [bacon], optional: 0.3, exact: true, amount: 115 g, cut: ""}
  fried: {pick: [onion, cremini mushroom], accept: [any mushroom, scallion, leek, bell pepper, poblano, pineapple], optional: 0.4,
          room: 2, amount: {scallion: 8, default: 225 g}, cut: {scallion: cut into 2-inch lengths, default: sliced}}
  cheese: {pick: {by: protein, lamb: [feta], default: [cheddar, american cheese, swiss cheese]}, accept: [any melting_cheese, blue cheese, feta, goat cheese, brie],
           exact: true, optional: 0.9, amount: 85 g, cut: {any melting_cheese: sliced}}
  buns: {pick: [hamburger bun, brioche bun], accept: [roll, english muffin, pita], reject: [hot dog bun, hoagie roll, dinner roll], optional: 1, amount: 4, prep: split}
  spread: {pick: {by: protein, lamb: [tzatziki], default: [mayonnaise]}, optional: 1, amount: 1/4 cup,
           accept: [any mayonnaise, barbecue sauce, ranch dressing, thousand island dressing, blue cheese dressing, tzatziki, remoulade, guacamole, sour cream, pesto, salsa, mango chutney]}
  tang: {pick: [ketchup, yellow mustard], accept: [any mustard, pickle relish, sriracha], reject: [wasabi], optional: {by: spread, any mayonnaise: 1}, count: 2, room: 3, each: true, amount: {ketchup: 2 tbsp, default: 2 tsp}, quiet: true}
  salad: {pick: [lettuce, tomato, pickle], accept: [any salad_leaf, red onion, avocado, cucumber, spinach, pickled jalapeno, roasted red pepper], reject: [cherry tomato, frozen spinach], optional: 1, count: 3, room: 4, each: true,
          amount: {tomato, avocado: 1, default: 60 g}, cut: {lettuce: shredded, any salad_leaf, spinach: "", default: sliced}, quiet: true}
  baste: {as: butter, when: not buns, optional: 1}
  salt: {as: salt, amount: 3/4 tsp}
steps:
  - {do: mix, add: [protein, crumbs, egg, sauce, spice, mixed], work: 5,
     say: "[Gently mix {protein} with {crumbs,egg,sauce,spice,mixed} in {vessel}. Shape|Shape {protein}] into {4} patties, 3/4 inch thick, and press a dimple into each. Season both sides with {salt,pepper}."}
  - {do: whisk, add: tang, when: spread, say: "Stir {add} into {spread} in {vessel}."}
  - {do: toast, in: skillet, add: buns, to: platter, minutes: 1-2, say: "Toast {add}, cut side down, in {vessel} over medium heat, {time}. Set aside."}
  - {do: render, in: skillet, add: bacon, to: plate, how: turning once, join: true}
  - {do: fry, in: skillet, fat: oil, add: fried, to: plate, until: soft and browned, minutes: {scallion: 4, default: 8}}
  - {do: sear, in: skillet, from: bowl, add: protein, minutes: {ground turkey, ground chicken: 10-12, default: 8},
     until: {ground turkey, ground chicken: well browned and 165°F in the center, plant-based mince: well browned and hot through, default: well browned and 160°F in the center},
     say: "[{fried:if}Turn the heat to medium-high|Heat {oil} in {vessel} over medium-high heat]. Cook the patties, without pressing, for {time:half} a side, until {until}.",
     then: "[Add {baste} and spoon it over them as it foams. ][Top with {cheese}, cover and leave off the heat for 1 minute.]"}
  - {do: serve, in: table, say: "[Spread [{spread:if}{tang:if}the sauce|{spread,tang}] on {buns:ref}. ][Stack the patties in {buns:ref}|Serve the patties][ with {bacon,fried,salad}]."}
