family: curry
aka: [curry, red curry, thai red curry, coconut curry]
courses: [main]
cuisines: [thai]
title: "Thai [{paste:=vegan red curry paste:if}Red|{paste:=green curry paste:if}Green|{paste:=yellow curry paste:if}Yellow|{paste:=massaman curry paste:if}Massaman|{paste:=panang curry paste:if}Panang|Red] Curry with [{protein:=beef:if}Beef[ and {veg:1:plural}]|{protein:plural}[ and {veg:1:plural}]|{veg:plural}]"
slots:
  protein:
    as: soup_protein
    pick: [chicken thigh, shrimp, tofu, beef chuck, salmon]
    accept: [any poultry_cut, any steak, pork tenderloin, pork chop, pork shoulder, lamb shoulder, any poultry_bone_in, any shellfish, _fish_fillet,
        any bivalve, any tofu, any canned_bean, red lentil, any cooked_meat]
    reject: [_imitation, _not_bite_size, chicken wing]
    amount: {any tofu, any cooked_meat: 400 g, any canned_bean: 2 can, red lentil: 1 cup, any bivalve, any poultry_bone_in: 900 g, any tough_cut: 680 g,
        default: 500 g}
    size: {any poultry_cut, any chop: thin, any steak: 0.4}
  paste:
    pick: {by: protein, any tough_cut, any poultry_bone_in: [massaman curry paste], any steak: [panang curry paste, red curry paste],
        default: [red curry paste]}
    accept: [green curry paste, yellow curry paste]
    amount: 3-4 tbsp
    star: true
    quiet: true
  veg:
    as: soup_veg
    pick: {by: paste, massaman curry paste, yellow curry paste: [potato, carrot], green curry paste: [japanese eggplant, green bean, bamboo shoot, zucchini],
           vegan red curry paste, default: [red bell pepper, green bean, bamboo shoot, kabocha squash]}
    accept: [_cooked_vegetable, _greens, bamboo shoot, pineapple, cherry tomato, young jackfruit]
    count: 1-2
    size: {any tomato: 0.4, carrot, daikon: 0.5, any mushroom, bell pepper, cabbage: 0.6}
    amount: {any cooking_leaf, any hardy_leaf, any small_veg, any jarred_veg: 225 g, default: {by: protein, none: 700 g, default: 400 g}}
  oil: {as: neutral_oil, amount: 1 tbsp}
  onion: {as: wok_onion, optional: {by: paste, vegan red curry paste: 0, massaman curry paste: 1}}
  aromatics: {accept: [garlic, ginger, galangal, lemongrass, any fresh_chile, turmeric, cumin, ground coriander, curry powder, lime zest], optional: 0, room: 3}
  coconut: {pick: [coconut milk], accept: [coconut cream], amount: 1 can, quiet: true}
  creamed: seed_creamed_coconut
  liquid: {pick: [water], accept: [any stock], amount: {by: protein, any tough_cut, red lentil: 2 1/2 cup, any poultry_bone_in: 1 cup, default: 3/4 cup}}
  leaves: {pick: {by: paste, massaman curry paste: [cinnamon stick], vegan red curry paste, default: [lime leaf]}, accept: [star anise], optional: 1,
      amount: {lime leaf: 4, default: 1}}
  fish: {as: fish_sauce, amount: 1 1/2 tbsp}
  sweet: {as: cooks_sugar, pick: [palm sugar, brown sugar]}
  peanut: {accept: [peanut butter], optional: 0, amount: 2 tbsp}
  sour: {as: fresh_lime, pick: {by: paste, massaman curry paste: [tamarind paste], vegan red curry paste, default: [lime juice]}, amount: 1 tbsp, quiet: true}
  herb: {pick: {by: paste, massaman curry paste, yellow curry paste: [cilantro], vegan red curry paste, default: [thai basil]}, accept: [basil, mint, scallion],
      optional: 1, room: 2}
  nuts: {as: peanuts, optional: {by: paste, vegan red curry paste: 0, massaman curry paste, panang curry paste: 1}}
  bread: {pick: [baguette], accept: [roti], exact: true, optional: 0, amount: {roti: 4, default: 280 g}, quiet: true}
steps:
  - {part: rice, when: not protein = any tough_cut}
  - {do: wok_sear, in: dutch_oven, level: medium-high, fat: oil, add: protein, when: "protein = any steak, duck breast"}
  - {do: sweat, in: dutch_oven, fat: oil, add: onion, minutes: 4, start: "[{hot:if}Turn the heat to medium. |Heat {fat} in {vessel} over medium heat. ]"}
  - {do: bloom, in: dutch_oven, add: [paste, aromatics], minutes: 3-4,
     say: "[{hot:if}|Heat {oil} in {vessel} over medium heat. ]Add {add} with a few spoonfuls of the thick top of {coconut:ref}. Fry, stirring, until very fragrant and starting to split, {time}."}
  - {do: simmer, add: [liquid, creamed, leaves, fish, sweet, peanut], later: {by: protein, any steak, duck breast: [veg], default: [protein, veg]}, minutes: 8,
     until: {by: protein, any tofu, any canned_bean, any cooked_meat: "[{veg:ref} {veg:is} tender|hot through]", default: "{done}"},
     before: "Stir in the rest of {coconut}.", say: "Add {add} and simmer gently[{protein:=any tough_cut, any poultry_bone_in:if}, covered,][ until {until}, {time}| for {time}].",
     then: "[Return {protein:=any steak, duck breast} to the pot to warm through.][{protein:=any bivalve:if}Discard any that stay shut.]"}
  - {part: rice, when: "protein = any tough_cut", meanwhile: true, before: "[When about 20 minutes remain, start {grain:!any cooked_grain:ref}.]"}
  - {do: serve, before: "[Off the heat, stir in {sour,herb}.][ Lift out {leaves:ref}.]", add: nuts, with: [grain, bread]}
