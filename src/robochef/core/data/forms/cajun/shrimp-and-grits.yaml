family: mash
aka: [grits, grits and grillades]
courses: [main, breakfast]
cuisines: [cajun, american]
title: "{protein:plural:1} and [{cheese:1} ]{grits:plural}"
slots:
  grits: {pick: [grits], accept: [polenta, cornmeal], star: true, amount: 1 cup}
  protein: {pick: [shrimp], accept: [scallop, crawfish, catfish, any mushroom, chicken thigh, pork tenderloin], reject: [enoki], otherwise: [cremini mushroom], exact: true, star: true, amount: 500 g}
  water: [water, 3 cup]
  milk: {as: milk, accept: [any milk, half-and-half], otherwise: [water], amount: 1 1/2 cup}
  butter: butter
  cheese: {pick: [cheddar], accept: [any melting_cheese, parmesan, goat cheese, cream cheese], exact: true, optional: 1, amount: 85 g}
  bacon: {as: cajun_sausage, pick: [bacon, andouille], exact: true, star: false, amount: 115 g, cut: diced}
  oil: {as: neutral_oil, amount: 1 tbsp}
  cajun: {as: cajun_spice, amount: 2 tsp}
  spice: pantry_spice
  bell: {as: trinity_pepper, accept: [bell pepper, onion, celery, any tomato, okra, corn], room: 3}
  garlic: med_garlic
  stock: {as: med_stock, pick: [chicken stock], accept: [any stock, white wine, cream], amount: 1/2 cup}
  lemon: {as: med_lemon, amount: 1 tbsp}
  kick: cajun_heat
  tops: green_tops
steps:
  - {do: absorb, add: grits, with: [water, milk, salt], unattended: true, minutes: 25,
     say: "Bring {with} to a simmer in {vessel}. Whisk in {add}, cover and cook over low heat, stirring every few minutes, until thick and tender, {time}.", then: "Beat in {butter,cheese} and keep covered."}
  - {do: layer, add: bacon, minutes: 5, until: crisp at the edges, to: plate}
  - {do: layer_meat, add: protein, before: "[Toss {protein:ref} with {cajun,spice}.]", start: "[{hot:if}Turn the heat to medium-high. |Heat {fat} in {vessel} over medium-high heat. ]",
     until: {any mushroom: well browned, default: "{done}"}}
  - {do: layer_sweat, add: bell, minutes: 4}
  - {do: layer_bloom, add: garlic}
  - {do: deglaze, in: main_pan, add: stock, join: true, then: "Return {protein,bacon:ref}[, add {lemon,kick}] and toss."}
  - {do: serve, say: "Spoon {grits:ref} into bowls and top with {protein:ref} and the pan juices.[ Scatter with {tops}.]", work: 20, meanwhile: true}
