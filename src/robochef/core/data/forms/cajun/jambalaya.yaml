family: pilaf
aka: [cajun rice, creole rice]
courses: [main]
cuisines: [cajun]
title: "{cajun,bell,celery:if}[{protein,seafood:1} and {sausage:1}|{protein,seafood}|{sausage,beans,veg}] Jambalaya"
sides: [side-salad]
slots:
  grain: {pick: [rice], accept: [basmati rice, jasmine rice, parboiled rice, brown rice], reject: [arborio rice, sticky rice, instant rice, black rice, red rice, short-grain rice], star: true, quiet: true, amount: 1 1/2 cup}
  seafood: {pick: [shrimp], accept: [shrimp, crawfish, scallop, any white_fish, any bivalve, cooked shrimp, crab], reject: [_not_bite_size], exact: true, optional: 0.4, star: true, amount: {any bivalve: 680 g, default: 340 g}, size: 1.4}
  protein: {pick: [chicken thigh], accept: [any poultry_cut, any chop, any mince, any sausage, cooked chicken, cooked turkey], reject: [_not_bite_size, duck breast], exact: true,
            optional: {by: seafood, none: 1, default: 0.3}, star: true, amount: {any cooked_meat: 280 g, default: 450 g}, cut: {any poultry_cut, any chop, any joint: cut into 1-inch pieces}}
  sausage: {as: cajun_sausage, amount: {ham, bacon, chorizo: 170 g, default: 280 g}}
  beans: {pick: [kidney bean, black-eyed pea], accept: [any canned_bean], optional: {by: protein, none: {by: seafood, none: 1}}, amount: 1 can, star: true}
  veg: {pick: [okra], accept: [any mushroom, zucchini, yellow squash, eggplant, corn, cabbage, carrot, pea, any hardy_leaf], reject: [_not_american_vegetable], optional: {by: protein, none: 0.6}, room: 2, star: true, amount: 225 g}
  oil: {as: neutral_oil, accept: [_cooking_fat]}
  onion: med_onion
  bell: trinity_pepper
  celery: trinity_celery
  garlic: med_garlic
  cajun: cajun_spice
  herb: cajun_herb
  spice: pantry_spice
  paste: med_paste
  bay: bay_leaf
  tomato: {as: med_tomato, accept: [any canned_tomato, any tomato], reject: [], optional: 0.8}
  stock: {as: med_stock, pick: [chicken stock], amount: {by: grain, brown rice: 3 1/4 cup, default: {by: tomato, none: 2 3/4 cup, default: 2 1/4 cup}}}
  cube: seed_bouillon
  worcestershire: worcestershire
  kick: cajun_heat
  tops: green_tops
steps:
  - {do: layer_meat, add: protein, when: "protein = any chop, any joint, chicken breast, turkey breast", before: null}
  - {do: layer_brown, add: {by: protein, any chop, any joint, chicken breast, turkey breast: [sausage], default: [protein, sausage]}, to: null, how: {any mince, any sausage: breaking up any lumps, default: turning now and then}}
  - {do: layer_sweat, add: [onion, bell, celery, veg], until: softened}
  - {do: layer_bloom, add: [garlic, cajun, herb, spice, paste, grain], minutes: 2, until: the grains are glossy}
  - {do: simmer, add: [stock, cube, tomato, beans, bay, worcestershire, kick, salt], later: seafood, minutes: 22, until: "[{done}|the liquid is absorbed]",
     say: "Add {add}, scrape the bottom clean and bring to a boil. Cover, turn the heat to low and cook[ until {until}, {time}| for {time}].",
     next: "Tuck {add} into the top, cover again and cook until {until}, {time:exact} more."}
  - {do: rest, verb: stand, what: it, why: off the heat with the lid on, before: "[Return {protein:=any chop, any joint, chicken breast, turkey breast} to the pot.]", then: "[Discard {bay:ref}. ][Discard any {seafood:=any bivalve:bare} that stay shut. ]Fluff with a fork."}
  - {do: serve, add: tops, join: true}
vessels: {main_pan: [a Dutch oven or heavy pot, the pot]}
