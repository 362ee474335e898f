family: stew
aka: [chickpea and chorizo stew, chorizo stew, spanish stew, cocido, fabada, lentejas]
means: {fabada: [butter bean, chorizo], lentejas: [green lentil]}
courses: [main, soup]
cuisines: [spanish]
title: "{meat,seafood,beans:if}{onion,garlic,paprika,chorizo,tomato:if}Spanish {meat,seafood,beans:1}[ and {chorizo}| and {mushrooms,greens,veg:1}] Stew"
slots:
  seafood: med_seafood
  meat: {pick: [chicken thigh, pork shoulder], accept: [_slow_meat, any poultry_cut, any sausage, any mince],
         reject: [conch, frog leg, chicken wing, duck breast, beef patty, mexican chorizo], exact: true,
         optional: {by: seafood, none: 0.2}, star: true, amount: {any poultry_bone_in, short rib, oxtail, lamb shank, beef shank, veal shank: 900 g, default: 560 g}}
  beans: {pick: [chickpea, butter bean, green lentil], accept: [any canned_bean, lentil], reject: [red lentil, adzuki bean], optional: 1, star: true,
          amount: {any lentil: 1 cup, default: {by: meat, none: {by: seafood, none: 2 can, default: 1 can}, default: 1 can}}}
  chorizo: {pick: [chorizo], accept: [smoked sausage, bacon, pancetta, ham, black pudding], reject: [mexican chorizo], exact: true,
            optional: {by: meat, any sausage: 0, default: 1}, star: true, amount: {by: meat, none: 150 g, default: 100 g}}
  oil: {as: med_oil, amount: 2 tbsp}
  onion: med_onion
  peppers: {pick: [red bell pepper], accept: [bell pepper, celery, fennel, carrot], optional: 1, room: 2, amount: 150 g, cut: diced, quiet: true}
  garlic: med_garlic
  paprika: {pick: [smoked paprika], accept: [paprika, cumin, saffron, fennel seed], optional: 1, room: 3, each: true,
            amount: {smoked paprika, paprika: 2 tsp, default: 1 dose}, quiet: true}
  chile: med_chile
  paste: med_paste
  herb: {as: med_herb, optional: 0}
  seed_spice: {as: cuisine_spice, pick: null, optional: 0, reject: [_odd_spice, any spice_blend], amount: 0.7 dose}
  wine: {as: med_wine, pick: [sherry], accept: [white wine, red wine], optional: 0.7, amount: 1/3 cup}
  tomato: {as: med_tomato, optional: 1, amount: {tomato sauce, marinara sauce: 1 cup, default: 411 g}}
  stock: {pick: {by: meat, none: [vegetable stock], default: [chicken stock]}, otherwise: [water], accept: [any stock],
          amount: {by: beans, any lentil: 4 cup, default: {by: meat, any tough_cut: 3 cup, default: 2 cup}}}
  bay: bay_leaf
  mushrooms: {accept: [any mushroom], reject: [enoki], optional: 0, star: true, amount: 340 g}
  veg: {pick: [yukon gold potato], accept: [_cooked_vegetable], reject: [_not_european_vegetable, any mushroom, pea, corn], optional: 0.4, room: 2, star: true,
        amount: {any small_veg: 150 g, default: 340 g}, size: {green bean: 2, default: 1.2}}
  peas: {accept: [pea, corn], optional: 0, star: true, amount: 1 cup}
  greens: {as: med_greens, pick: [spinach, chard], optional: {by: seafood, none: 0.8}}
  brine: med_brine
  vinegar: {pick: [sherry vinegar], accept: [red wine vinegar, lemon juice], optional: 1, amount: 2 tsp, quiet: true}
  nuts: {as: med_nuts, accept: [almond, sliced almond, pine nut]}
  fresh: med_fresh
  bread: crusty_bread
  salt: {as: salt, amount: {by: meat, any sausage: 1/4 tsp, none: 1/2 tsp, default: 1 tsp}}
steps:
  - {do: layer_brown, add: meat, before: "[Season {add:!any sausage:ref} with {salt}.]", how: {any mince: "breaking {add:it} up", default: turning now and then}}
  - {do: layer, add: mushrooms, level: medium-high}
  - {do: layer_sweat, add: [chorizo, onion, peppers], minutes: 8, until: "[{onion,peppers:if}softened|golden]"}
  - {do: layer_bloom, add: [garlic, paprika, chile, paste, herb, seed_spice]}
  - {do: layer_wine, add: wine}
  - {do: layer_simmer, add: {by: meat, any tough_cut: [tomato, stock, bay, meat, salt], default: [tomato, stock, bay, meat, beans, salt]},
     later: {by: meat, any tough_cut: [veg, beans], default: [veg]}, minutes: 20, how: partly covered,
     until: "[{meat:if}{done}|{veg:ref} {veg:is} tender|{beans:=any lentil:ref} are tender|rich and slightly thickened]",
     then: "[Discard {bay:ref}. ][{meat:=any poultry_bone_in, short rib, oxtail, beef shank, lamb shank, veal shank:if}Pull the meat from the bones, cut it up and return it to the pot. ][Crush a spoonful of {beans:=any canned_bean:ref} against the side of the pot to thicken the stew.]"}
  - {do: layer_last, add: [seafood, peas, greens, brine], join: false}
  - {do: serve, before: "[Stir in {vinegar,pepper}.]", add: [nuts, fresh], with: bread}
vessels: {main_pan: [a Dutch oven or heavy pot, the pot]}
