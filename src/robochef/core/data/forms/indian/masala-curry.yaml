family: curry
aka: [curry, indian curry, masala, chicken curry, lamb curry, egg curry, vegetable curry, bhuna, vindaloo, rogan josh, jalfrezi, madras, balti]
means: {vindaloo: [vinegar, cayenne], rogan josh: [lamb, yogurt], jalfrezi: [bell pepper]}
courses: [main]
cuisines: [indian]
title: "{spices,seeds,garam,turmeric,red:if}{onion,tomato:if}[{protein:=any tough_cut:if}Slow-Cooked ][{protein} and {veg,mushrooms:1} Curry|{protein} Masala|{veg,mushrooms} Curry]"
salt: 0.47
slots:
  mushrooms: {accept: [any mushroom], reject: [enoki, morel], optional: 0, star: true, amount: 340 g, cut: quartered}
  veg:
    accept: [_cooked_vegetable, _greens, young jackfruit, moringa pod]
    reject: [_not_asian_vegetable, celery, coleslaw mix, broccoli slaw, any mushroom, arugula, watercress]
    optional: 0
    room: 3
    star: true
    cut: {green bean: halved, bell pepper: cut into squares, any mushroom: quartered}
    amount: {any cooking_leaf, any hardy_leaf, any small_veg: 200 g, default: {by: protein, none: 700 g, default: 400 g}}
  protein:
    pick: [chicken thigh, bone-in chicken thigh, lamb shoulder, shrimp, egg, paneer, chickpea]
    accept: [any poultry_cut, _slow_meat, pork chop, pork loin, pork tenderloin, beef chuck, _fish_fillet, any shellfish, any tofu, any canned_bean, any dried_bean,
        cooked chicken, cooked turkey, cooked lamb]
    reject: [_imitation, _not_bite_size, duck breast, chicken wing, oxtail, flax egg, soybean, quail egg]
    optional: {by: veg, none: 1, any cooking_leaf, any hardy_leaf, any small_veg, bell pepper, any cabbage, any stalk: 1, default: 0.3}
    star: true
    amount: {egg: 8, any canned_bean: 2 can, any dried_bean: 1 1/4 cup, paneer, any tofu, any cooked_meat: 400 g, any poultry_bone_in, short rib,
        lamb shank: 900 g, any tough_cut, any poultry_cut: 680 g, default: 560 g}
    prep: {any poultry_bone_in: skin removed}
  oil: indian_oil
  seeds: {as: indian_seeds, count: 2}
  onion: {as: onion, amount: {onion: 2, shallot: 5, default: 250 g}, reject: [pearl onion, mirepoix]}
  garlic: {as: garlic, amount: {garlic: 4, default: 1 dose}, quiet: true}
  ginger: indian_ginger
  chile: {as: green_chile, optional: 0.6}
  turmeric: turmeric
  spices: indian_spices
  red: indian_chile_powder
  puree: {accept: [tomato paste], optional: 0, amount: 1 tbsp, quiet: true}
  tomato: {pick: [tomato, canned tomato], accept: [any tomato, any canned_tomato], optional: 1, amount: 400 g, size: 0.4, quiet: true}
  liquid: {pick: [water], accept: [chicken stock, vegetable stock, beef stock, lamb stock],
      amount: {by: protein, any tough_cut: 2 1/2 cup, any poultry_bone_in, any canned_bean, any dried_bean, none: 1 1/2 cup,
      default: {by: veg, any potato, any root, any winter_squash: 1 1/2 cup, default: 1 cup}}}
  cream: {accept: [cream, yogurt, coconut milk, coconut cream, sour cream, half-and-half], reject: [flavored yogurt], optional: 0,
      amount: {coconut milk: 1 cup, default: 1/2 cup}}
  garam: garam_masala
  methi: {accept: [dried fenugreek leaf], optional: 0}
  sweet: {as: cooks_sugar, accept: [jaggery, honey, mango chutney], optional: 0, amount: {mango chutney: 2 tbsp, default: 1 tsp}}
  sour: {accept: [lemon juice, lime juice, amchur, tamarind paste, chaat masala, white vinegar, cider vinegar], optional: 0,
      amount: {any citrus_juice, any vinegar: 1 tbsp, default: 0.7 dose}}
  nuts: {accept: [cashew, sliced almond, almond, peanut, roasted gram, raisin], optional: 0, amount: 1/4 cup, room: 2}
  herb: cilantro
  bread: roti
  grain: {optional: {by: bread, none: 1}}
steps:
  - {do: boil, in: beans_pot, add: protein, when: protein = any dried_bean,
     say: "Cover {add} with plenty of fresh water in {vessel} and boil hard for 10 minutes, then simmer until tender all the way through, {time}. Drain."}
  - {do: boil, in: beans_pot, add: protein, when: protein = egg, minutes: 9, to: plate,
     say: "Lower {add} into {vessel} of boiling water and cook for {time:exact}. Cool in cold water, peel and prick all over with a fork."}
  - {part: rice, when: not protein = any tough_cut}
  - {do: temper, in: dutch_oven, fat: oil, add: seeds}
  - {do: sweat, in: dutch_oven, fat: oil, add: onion, start: "[{hot:if}|Heat {fat} in {vessel} over medium heat. ]", minutes: 10-12, how: stirring often,
     until: deep golden, join: true}
  - {do: fry, in: dutch_oven, fat: oil, add: mushrooms, finish: false, minutes: 6-8, join: true, start: "[{hot:if}|Heat {fat} in {vessel} over medium heat. ]", until: their liquid has gone and they brown}
  - {do: bloom, in: dutch_oven, fat: oil, add: [garlic, ginger, chile, turmeric, spices, red, puree],
     start: "[{hot:if}|Heat {fat} in {vessel} over medium heat. ]"}
  - {do: reduce, add: [tomato, salt], finish: false, minutes: 6-8, join: true,
     say: "[{tomato:if}Add {add} and cook, mashing with the spoon, until thick and glossy at the edges, {time}.|Add {add}.]"}
  - {do: brown, add: protein, when: "protein = any poultry_cut, any poultry_bone_in, any tough_cut, any chop", minutes: 3-4, join: true,
     say: "Raise the heat, add {add} and stir until coated and no longer pink outside, {time}."}
  - {do: braise, minutes: {by: protein, any canned_bean, any dried_bean: 15, default: 8}, how: partly covered,
     until: {by: protein, any canned_bean, any dried_bean, egg: "the sauce is rich[ and {veg:ref} {veg:is} tender]", default: "{done}"},
     add: {by: protein, any canned_bean, any dried_bean, egg: [protein, liquid], default: [liquid]},
     later: {by: protein, any poultry_cut, any poultry_bone_in, any tough_cut, any chop, any canned_bean, any dried_bean, egg: [veg], default: [protein, veg]},
     then: "[{protein:=any canned_bean, any dried_bean:if}Crush a ladleful against the side of the pot to thicken the sauce.]"}
  - {part: rice, when: "protein = any tough_cut", meanwhile: true, before: "[When about 20 minutes remain, start {grain:!any cooked_grain:ref}.]"}
  - {do: serve, before: "[[{cream:=any yogurt, any sour_cream:if}Let it stand off the heat for 2 minutes, so that {cream:ref} won't split, then stir in|Off the heat, stir in] {cream,garam,methi,sweet,sour}.]",
     add: [herb, nuts], with: [grain, bread]}
vessels: {beans_pot: [a pot, the pot], dutch_oven: [a wide heavy pot, the pot]}
