family: quesadilla
aka: [nacho, loaded nachos]
courses: [appetizer, main]
cuisines: [mexican]
title: "Loaded {protein,beans} Nachos"
serves: 6
slots:
  chips: {pick: [tortilla chip], accept: [nacho cheese chip], star: true, quiet: true, amount: 280 g}
  protein: {pick: [ground beef, cooked chicken], accept: [any mince, cooked chicken, cooked turkey, cooked pork, barbecued pork], reject: [beef patty], exact: true, optional: 0.6, star: true, amount: 340 g}
  beans: {as: mex_beans, accept: [any canned_bean, refried bean], optional: {by: protein, none: 1, default: 0.7}}
  oil: {as: neutral_oil, amount: 1 tbsp}
  onion: {as: mex_onion, amount: 75 g}
  veg: {accept: [corn, bell pepper, poblano, canned green chile], optional: 0, room: 2, amount: 150 g, cut: {bell pepper, poblano: diced}}
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  chili: mex_chili
  cumin: {as: mex_cumin, amount: 1 tsp}
  spice: pantry_spice
  water: [water, 1/3 cup]
  cheese: {as: mex_melt, optional: null, amount: 225 g}
  salsa: mex_salsa
  toppings: {as: mex_toppings, pick: [pickled jalapeno, avocado], count: 2, optional: 1}
  crema: {as: mex_crema, optional: 1}
  pico: {optional: {by: salsa, none, guacamole, hot sauce: 1}}
steps:
  - part: pico
  - {do: layer_meat, add: protein, when: protein = any mince, before: null, to: null}
  - {do: layer_sweat, add: [onion, veg], minutes: 4}
  - {do: layer_bloom, add: [garlic, chili, cumin, spice]}
  - {do: reduce, in: main_pan, add: {by: protein, any mince: [beans, water], default: [protein, beans, water]}, finish: false, minutes: 4, until: almost dry, join: true}
  - {do: bake, in: sheet, from: main_pan, oven: 400, minutes: 7-9, work: 3, until: "{cheese:ref} has melted",
     before: "Spread half of {chips} on {vessel} and top with half of the filling and half of {cheese}. Repeat for a second layer."}
  - {do: serve, say: "[{pico:if}Spoon the salsa over. ][Top with {salsa,toppings,crema}. ]Serve at once, straight from the pan."}
