family: skillet
aka: [liver and onions, liver and bacon]
courses: [main]
cuisines: [plain, american, british, french, italian]
title: "{protein:plural} with [{bacon} and ]{onion:plural}"
sides: [side-vegetable, side-salad]
slots:
  protein: {pick: [liver], accept: [chicken liver], exact: true, star: true, amount: 570 g, size: {chicken liver: 0.85, default: 0.65},
            cut: {chicken liver: "", default: cut into 1/2-inch slices}}
  onion: {pick: [onion], accept: [shallot], amount: 450 g, cut: thinly sliced}
  bacon: {as: seed_bacon, pick: [bacon], optional: {by: cuisine, plain, american, british: 0.7}, exact: true}
  extra: {accept: [apple, any mushroom, bell pepper, any tomato], optional: 0, room: 2, amount: 225 g}
  flour: {as: flour, optional: 1, amount: 3 tbsp}
  butter: {as: butter, amount: {by: bacon, none: 4 tbsp, default: 2 tbsp}, divided: true}
  garlic: {as: garlic, optional: 0}
  herb: {pick: {by: cuisine, french: [thyme], default: [sage]}, accept: [_cooking_herb], reject: [lavender], optional: 1}
  wine: {as: med_wine, accept: [any wine, brandy], optional: {by: cuisine, french, italian: 1}, amount: {brandy: 3 tbsp, default: 1/3 cup}}
  stock: {as: stock, amount: 1 cup}
  acid: {pick: {by: cuisine, british, american: [worcestershire sauce], default: [red wine vinegar]}, accept: [_acid, any mustard], optional: 1, amount: 2 tsp}
  fresh: med_fresh
  mash: {quiet: true, optional: 1}
  salt: {as: salt, amount: 1 tsp}
steps:
  - {do: render, in: skillet, add: bacon, to: plate}
  - {do: sweat, in: skillet, fat: butter, add: [onion, extra], minutes: 18-20, until: soft and deep golden, to: plate}
  - part: mashed-potatoes
  - {do: season, add: protein, then: "[Dust lightly with {flour}.]"}
  - {do: sear, in: skillet, from: board, fat: butter, add: protein, to: platter, start: "Heat {fat} in {vessel} over medium-high heat. ",
     until: {chicken liver: browned and just cooked through (165°F), default: browned and just cooked through (160°F)}}
  - {do: reduce, in: skillet, from: plate, add: [garlic, herb, wine, stock], finish: false, minutes: 4-5,
     say: "Return {onion,extra,bacon:ref} to {vessel}, add {add} and simmer, scraping up the browned bits, until reduced by half, {time}.", then: "[Stir in {acid}.]"}
  - {do: serve, say: "Spoon the sauce over {protein:ref}[, scatter with {fresh}] and serve at once[ with the mashed {mash:bare}]."}
