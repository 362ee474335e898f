family: vegetables
aka: [mexican vegetables, rajas, papas a la mexicana]
courses: [side]
cuisines: [mexican]
title: "{onion,chile,spices,tomato:if}Mexican Skillet {hard,mushrooms,veg:plural}"
slots:
  hard: {accept: [_hard_vegetable, brussels sprout, cauliflower], reject: [_not_american_vegetable], optional: 0, room: 2, star: true, amount: 560 g, cut: {brussels sprout: halved, cauliflower: cut into small florets, default: cut into 1/2-inch dice}}
  mushrooms: {accept: [any mushroom], reject: [enoki], optional: 0, star: true, amount: 450 g}
  veg: {pick: [zucchini, corn], accept: [_quick_vegetable, _greens, any canned_bean], reject: [_not_american_vegetable, any mushroom, brussels sprout, cauliflower], optional: {by: hard, none: {by: mushrooms, none: 1}}, count: 1-2, room: 3,
      star: true, amount: {any canned_bean: 1 can, default: {by: hard, none: {by: mushrooms, none: 500 g, default: 225 g}, default: 225 g}}, cut: {zucchini, yellow squash: diced, broccoli, cauliflower: cut into small florets}}
  meat: {accept: [bacon, ham, chorizo, andouille, smoked sausage, mexican chorizo], optional: 0, amount: 115 g, cut: {any mince: "", default: diced}}
  oil: {as: neutral_oil, accept: [_cooking_fat]}
  onion: mex_onion
  chile: mex_chile
  garlic: med_garlic
  spices: {pick: [cumin, dried oregano], accept: [chili powder, ground coriander, smoked paprika, paprika, chipotle powder, thyme, dried thyme], optional: 1, count: 2, room: 3,
      each: true, amount: 3/4 tsp, quiet: true}
  tomato: {pick: [plum tomato], accept: [any tomato, canned tomato, salsa], optional: 1, amount: 225 g, size: 0.4, quiet: true}
  liquid: {pick: [water], accept: [any stock], optional: {by: hard, none: {by: veg, any firm_veg, any hardy_leaf, any cabbage: 1}, default: 1}, amount: 1/2 cup}
  cream: {accept: [crema, sour cream, cream], optional: 0, amount: 1/4 cup}
  sour: {as: fresh_lime, accept: [lemon juice, cider vinegar], amount: 2 tsp}
  cheese: {as: mex_crumble, optional: 1, amount: 55 g}
  herb: {as: mex_cilantro, accept: [parsley, scallion, mint, dill, basil, chive, pumpkin seed], room: 2}
steps:
  - {do: layer, add: meat, until: browned, how: {any mince: breaking it up, default: stirring now and then}}
  - {do: layer, add: mushrooms, level: medium-high, join: true}
  - {do: layer, add: hard, finish: false, minutes: 5, level: medium-high, until: golden at the edges, join: true}
  - {do: layer_sweat, add: [onion, chile], minutes: 4-5, join: true}
  - {do: layer_bloom, add: [garlic, spices]}
  - {do: layer_simmer, add: {by: cuisine, cajun: [veg, tomato, liquid, salt], default: [tomato, liquid, salt]}, later: {by: cuisine, cajun: [], default: [veg]},
     minutes: {by: cuisine, cajun: {by: veg, green bean, okra, cabbage, any hardy_leaf: 22, default: 5}, default: 5}, until: "[{hard,veg:ref} {hard,veg:is} tender|juicy]",
     say: "[{hot:if}|Heat {oil} in {vessel} over medium heat. ]Add {add}, cover and cook, stirring now and then,[ until {until}, {time}| for {time}].",
     then: "Uncover and let any extra liquid bubble away.[ Stir in {cream,sour}.]"}
  - {do: serve, add: [cheese, herb]}
