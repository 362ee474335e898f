family: pilaf
aka: [rice dressing, cajun rice]
courses: [main, side]
cuisines: [cajun]
title: "Cajun Dirty Rice with {protein,liver,giblets}"
sides: [side-salad, side-vegetable]
slots:
  protein: {pick: [ground pork, ground beef], accept: [any mince, any sausage, cremini mushroom], reject: [beef patty], otherwise: [cremini mushroom], exact: true, room: 2, star: true, amount: 450 g,
            cut: {any sausage: casings removed, any mushroom: finely chopped}}
  liver: {pick: [chicken liver], accept: [liver], exact: true, optional: {by: protein, pork: 0.5}, star: true, amount: 170 g, cut: finely chopped}
  grain: {pick: [rice], accept: [basmati rice, jasmine rice], reject: [arborio rice, sticky rice, instant rice, black rice, red rice, brown rice, short-grain rice], star: true, amount: 1 1/2 cup}
  giblets: {accept: [giblet], optional: 0, star: true, amount: 225 g}
  bacon: {as: cajun_sausage, optional: 0, star: false, amount: 115 g, cut: diced}
  oil: {as: neutral_oil, accept: [_cooking_fat]}
  onion: med_onion
  bell: trinity_pepper
  celery: trinity_celery
  garlic: med_garlic
  cajun: cajun_spice
  herb: {as: cajun_herb, accept: [thyme, dried oregano, dried sage]}
  spice: pantry_spice
  stock: {as: med_stock, pick: [chicken stock], amount: 2 2/3 cup}
  cube: seed_bouillon
  bay: bay_leaf
  beans: {accept: [any canned_bean], optional: 0, amount: 1 can}
  worcestershire: worcestershire
  kick: cajun_heat
  tops: {as: green_tops, pick: [scallion, parsley], count: 2}
steps:
  - {do: boil, in: small_saucepan, add: giblets, to: board, say: "Cover {add} with water in {vessel} and simmer until tender, {time}. Drain and chop finely."}
  - {do: layer_brown, add: [protein, liver, giblets, bacon], to: null, minutes: 10, how: breaking up any lumps, until: deeply browned and starting to stick}
  - {do: layer_sweat, add: [onion, bell, celery]}
  - {do: layer_bloom, add: [garlic, cajun, herb, spice, grain], minutes: 2, until: the grains are glossy}
  - {do: simmer, add: [stock, cube, bay, beans, worcestershire, salt], minutes: 18,
     say: "Add {add}, scrape the bottom clean and bring to a boil. Cover, turn the heat to low and cook until the liquid is absorbed, {time}."}
  - {do: rest, verb: stand, what: it, why: off the heat with the lid on, then: "[Discard {bay:ref}. ]Fluff with a fork[, folding in {kick,tops}]."}
vessels: {main_pan: [a Dutch oven or heavy pot, the pot]}
