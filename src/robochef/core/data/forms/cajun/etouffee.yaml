family: gumbo
aka: [étouffée, crawfish etouffee, shrimp etouffee, smothered]
courses: [main]
cuisines: [cajun]
title: "{cajun,bell,celery:if}{protein:1} Étouffée"
sides: [side-bread, side-salad]
slots:
  protein:
    pick: [crawfish, shrimp]
    accept: [any shellfish, crab, lobster, cooked shrimp, _fish_fillet, any poultry_cut, cooked chicken, any mushroom]
    reject: [_not_bite_size, duck breast, enoki]
    otherwise: [cremini mushroom]
    exact: true
    room: 2
    star: true
    amount: {any cooked_shellfish, any cooked_meat: 450 g, default: 570 g}
  roux_fat: {as: butter, amount: 4 tbsp}
  flour: {pick: [flour], amount: 1/4 cup}
  onion: med_onion
  bell: trinity_pepper
  celery: trinity_celery
  sausage: {as: cajun_sausage, optional: 0, amount: 170 g}
  garlic: med_garlic
  cajun: cajun_spice
  herb: cajun_herb
  spice: pantry_spice
  paste: med_paste
  bay: bay_leaf
  tomato: {as: med_tomato, pick: [tomato], reject: [], optional: 0.4, amount: 170 g}
  stock: {as: med_stock, pick: {by: protein, any mushroom: [vegetable stock], any poultry_cut, any cooked_meat: [chicken stock], default: [seafood stock]}, amount: 2 1/2 cup}
  cube: seed_bouillon
  worcestershire: {as: worcestershire, amount: 2 tsp}
  cream: {accept: [cream, half-and-half, cream of mushroom soup, cream of celery soup], optional: 0, amount: 1/2 cup}
  kick: cajun_heat
  lemon: {as: med_lemon, amount: 2 tsp}
  tops: {as: green_tops, pick: [scallion, parsley], count: 2}
steps:
  - part: rice
  - {do: toast, in: dutch_oven, add: [roux_fat, flour], minutes: 8-10, say: "For the roux, cook {add} in {vessel} over medium heat, stirring all the time, until it is a deep golden tan, {time}."}
  - {do: sweat, add: [onion, bell, celery, sausage], how: stirring often}
  - {do: bloom, add: [garlic, cajun, herb, spice, paste], join: true}
  - {do: simmer, before: "Stir in {stock} a little at a time.", add: [tomato, cube, bay, worcestershire, cream, salt], minutes: 15, how: stirring now and then, until: as thick as gravy}
  - {do: layer_last, in: dutch_oven, add: protein, join: false, minutes: 3}
  - {do: serve, before: "[Discard {bay:ref}. ][Stir in {kick,lemon}.]", add: tops, how: "over {grain:ref}"}
