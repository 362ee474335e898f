family: stew
aka: [shrimp creole, sauce piquante, courtbouillon, chicken creole]
courses: [main]
cuisines: [cajun]
title: "{cajun:if}[{protein,seafood}|{veg,beans}] Creole"
sides: [side-bread, side-salad]
slots:
  veg: {pick: [okra, eggplant, zucchini], accept: [_cooked_vegetable, _greens], reject: [_not_american_vegetable], optional: 0.3, room: 3, star: true, amount: {any cooking_leaf, any hardy_leaf, any small_veg: 200 g, default: 340 g}}
  beans: {accept: [any canned_bean], optional: 0, star: true, amount: 1 can}
  protein: {pick: [andouille], accept: [_skillet_meat, any poultry_bone_in, any tough_cut], reject: [_not_bite_size, _imitation, chorizo, chinese sausage, black pudding, pork belly, oxtail, short rib], optional: 0, star: true,
            amount: {any poultry_bone_in: 900 g, any smoked_sausage: 280 g, any cooked_meat, any tofu: 400 g, default: 570 g}, cut: {any sausage: cut into chunks}}
  seafood: {as: med_seafood, pick: [shrimp, catfish], accept: [_quick_seafood, any bivalve, any cooked_shellfish], exact: true, optional: {by: protein, none: {by: beans, none: {by: veg, none: 1, default: 0.4}}}, amount: {any bivalve: 900 g, default: 570 g}}
  oil: {as: butter, accept: [_cooking_fat], amount: 3 tbsp}
  onion: med_onion
  bell: trinity_pepper
  celery: trinity_celery
  garlic: med_garlic
  cajun: cajun_spice
  herb: cajun_herb
  spice: pantry_spice
  seed_spice: {as: cuisine_spice, pick: null, optional: 0, reject: [_odd_spice, any spice_blend], amount: 0.7 dose}
  paste: med_paste
  wine: {as: med_wine, optional: 0}
  tomato: {as: med_tomato, reject: [], room: 2, amount: 794 g}
  stock: {as: med_stock, pick: {by: protein, none, any tofu: [water], default: [chicken stock]}, amount: {by: protein, any tough_cut: 2 cup, default: 3/4 cup}}
  cube: seed_bouillon
  bay: bay_leaf
  worcestershire: worcestershire
  sugar: {as: cooks_sugar, optional: 0, amount: 1 tsp}
  kick: cajun_heat
  lemon: {as: med_lemon, accept: [lime juice, tamarind paste], optional: 0, amount: 1 tbsp}
  tops: green_tops
steps:
  - {part: rice, when: not protein = any tough_cut}
  - {do: layer_brown, add: protein, minutes: 5-6, how: {any mince: "breaking {add:it} up", default: turning now and then}, when: not protein = any cooked_meat}
  - {do: layer_sweat, add: [onion, bell, celery], minutes: 8}
  - {do: layer_bloom, add: [garlic, cajun, herb, spice, paste, seed_spice]}
  - {do: layer_wine, add: wine}
  - {do: layer_simmer, add: {by: protein, any smoked_sausage: [protein, tomato, stock, cube, bay, worcestershire, sugar, salt], default: [tomato, stock, cube, bay, worcestershire, sugar, salt]}, later: {by: protein, any smoked_sausage: [veg, beans], default: [protein, veg, beans]}, minutes: 25, how: partly covered, until: "the sauce is thick[{tomato:=marinara sauce:if}[ and {protein:ref} {protein:is} cooked through[{protein:=any poultry_cut, any poultry_bone_in:if} (165°F)]]| and {done}]"}
  - {part: rice, when: protein = any tough_cut, meanwhile: true, opening: "Toward the end of that time,"}
  - {do: layer_last, add: seafood, join: false}
  - {do: serve, in: main_pan, before: "[Discard {bay:ref}. ][Season with {kick,lemon}.]", add: tops, how: "over {grain:ref}"}
vessels: {main_pan: [a Dutch oven or wide heavy pot, the pot]}
