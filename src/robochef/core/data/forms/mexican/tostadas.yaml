extends: tacos
aka: [tostada]
courses: [appetizer, main]
title: "[{chipotle:=chipotle in adobo, chipotle paste:if}Chipotle ]{protein:1}[ and {veg:1}] Tostadas"
slots:
  protein: {pick: [chicken thigh, mexican chorizo, shrimp], accept: [_skillet_meat, shrimp, any mushroom], otherwise: [cremini mushroom], amount: {by: course, main: 450 g, default: 225 g}}
  beans: {pick: [refried bean], accept: [vegetarian refried bean], optional: 1, amount: {by: course, main: 1 can, default: 3/4 cup}, quiet: true}
  veg: {amount: 140 g}
  chili: {amount: 2 tsp}
  cumin: {amount: 3/4 tsp}
  splash: {pick: [water], amount: {tomato sauce: 1/2 cup, default: 3 tbsp}}
  tortillas: {accept: [], amount: {by: course, main: 12, default: 6}}
  toppings: {pick: [lettuce, avocado], optional: 1, count: 2}
  cheese: {optional: 1}
  crema: {optional: 1}
  salt: {amount: {by: protein, any sausage, any smoked_sausage, mexican chorizo, soy chorizo, any cooked_meat, shrimp: 1/8 tsp, default: 1/2 tsp}}
  brush: {as: neutral_oil, room: 0}
steps:
  - {do: bake, in: sheet, add: tortillas, oven: 400, minutes: 10-12, say: "Brush {add} on both sides with {brush}[, sprinkle with {salt}], spread over two baking sheets and bake, turning once, until crisp and golden, {time}."}
  - part: pico
  - {do: wilt, in: small_saucepan, add: beans, minutes: 4, finish: false, say: "Warm {add} with a splash of water in {vessel} over low heat, {time}, and keep covered."}
  - {do: layer_meat, add: protein, before: "[Season {add:!any sausage, mexican chorizo, any smoked_sausage:ref} with {salt}.]",
     until: {any mince, any sausage: browned and cooked through, any tofu, any smoked_sausage, any cooked_meat, any mushroom: well browned, any steak: browned but still juicy, default: "{done}"}}
  - {do: layer, later: veg, until: just tender, how: "{veg:=any firm_veg, any hardy_leaf:if}with a splash of water"}
  - {do: layer_bloom, add: [garlic, chili, cumin, oregano, spice, chipotle, seed_spice], minutes: 0.5, join: false, before: Turn the heat to medium.}
  - {do: reduce, from: plate, add: splash, minutes: 1, finish: false, join: true, say: "Add {add}, return {protein:ref} and toss until coated, {time}."}
  - {do: serve, in: table, say: "[Spread {tortillas:ref} with {beans:ref} and pile on the filling|Pile the filling onto {tortillas:ref}].[{pico:if} Spoon on the salsa.][ Top with {salsa,toppings,cheese,crema}.] Serve at once[ with {wedges}]."}
