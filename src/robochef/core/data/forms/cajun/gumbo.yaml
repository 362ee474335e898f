family: gumbo
aka: [chicken gumbo, seafood gumbo, okra gumbo]
courses: [main, soup]
cuisines: [cajun]
title: "{cajun,protein,seafood,sausage:if}{cajun,bell,celery:if}{protein,seafood,sausage,veg,beans:if}[{protein,seafood:1} and {sausage:1}|{protein,seafood}|{sausage:1}[ and {veg:1}]|{veg,beans}] Gumbo"
serves: 6
slots:
  seafood: {pick: [shrimp], accept: [shrimp, crab, crawfish, scallop, any white_fish, cooked shrimp, lobster], reject: [_not_bite_size], exact: true, optional: 0.3, room: 2, star: true, amount: 450 g}
  protein: {pick: [chicken thigh], accept: [any poultry_cut, any poultry_bone_in, cooked chicken, cooked turkey, pork shoulder], reject: [duck breast, frog leg, chicken cutlet, turkey cutlet], exact: true,
            optional: {by: seafood, none: 1}, star: true, amount: {any poultry_bone_in: 1000 g, any cooked_meat: 450 g, default: 680 g}, cut: {any poultry_cut: cut into large chunks},
            size: {chicken breast, turkey breast: 1.5}}
  sausage: {as: cajun_sausage, amount: {ham, bacon, chorizo: 170 g, default: 340 g}}
  veg: {pick: [okra], accept: [any hardy_leaf, spinach, any mushroom, corn, zucchini, cabbage, sweet potato, green bean], reject: [_not_american_vegetable],
        optional: {by: protein, none: 1, default: 0.6}, room: 3, star: true, amount: 225-280 g}
  beans: {pick: [kidney bean], accept: [any canned_bean], optional: {by: protein, none: {by: seafood, none: 1}}, amount: 1 can, star: true}
  oil: {as: neutral_oil, amount: 1 tsp, room: 0, when: sausage}
  roux_fat: {as: neutral_oil, accept: [any oil, bacon fat, lard, duck fat, shortening, any butter], reject: [mustard oil, chile oil, sesame oil], amount: 1/2 cup}
  flour: {pick: [flour], accept: [rice flour], amount: 2/3 cup}
  onion: med_onion
  bell: trinity_pepper
  celery: trinity_celery
  garlic: med_garlic
  cajun: cajun_spice
  herb: cajun_herb
  spice: pantry_spice
  bay: bay_leaf
  tomato: {as: med_tomato, accept: [any canned_tomato, any tomato], reject: [], optional: {by: seafood, none: 0, default: 0.5}}
  paste: med_paste
  stock: {as: med_stock, pick: {by: protein, none: {by: seafood, none: [vegetable stock], default: [seafood stock]}, default: [chicken stock]}, amount: 6 cup}
  cube: seed_bouillon
  worcestershire: worcestershire
  kick: cajun_heat
  file: {pick: [file powder], optional: {by: veg, okra: 0, default: 0.7}, quiet: true}
  tops: green_tops
  grain: {amount: {any cooked_grain: 4 cup, default: 1 1/2 cup}}
steps:
  - {do: brown, in: dutch_oven, fat: oil, add: sausage, to: plate, minutes: 7}
  - {do: toast, in: dutch_oven, add: [roux_fat, flour], minutes: 20-25,
     say: "[{hot:if}Wipe out {vessel}. ]For the roux, cook {add} in {vessel} over medium heat, stirring all the time, until as brown as a penny, {time}. Lower the heat if it smokes."}
  - {do: sweat, add: [onion, bell, celery], how: stirring often}
  - {do: bloom, add: [garlic, cajun, herb, spice, paste], join: true}
  - {do: simmer, from: plate, add: {by: protein, chicken breast, turkey breast, any cooked_meat: [tomato, cube, bay, worcestershire, sausage, salt],
       default: [tomato, cube, bay, worcestershire, protein, sausage, salt]},
     later: {by: protein, chicken breast, turkey breast, any cooked_meat: [protein, veg, beans], default: [veg, beans]}, minutes: 45, how: partly covered, always: true,
     before: "Stir in {stock} a ladleful at a time.", until: "[{protein:=any poultry_cut, any poultry_bone_in, any tough_cut:ref} {protein:is} tender and ]the gumbo coats a spoon", then: "Skim off the fat[ and discard {bay:ref}].[ Shred {protein:=any poultry_cut, any poultry_bone_in:ref} with two forks[{protein:=any poultry_bone_in:if}, discarding the skin and bones].]"}
  - {part: rice, meanwhile: true, opening: "Toward the end of that time,"}
  - {do: layer_last, in: dutch_oven, add: seafood, join: false, say: "Add {add} to the gumbo and simmer until {until}, {time}."}
  - {do: serve, in: dutch_oven, before: "[Take the gumbo off the heat and stir in {kick,file}.]", add: tops, how: "over {grain:ref}"}
