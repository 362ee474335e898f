family: skillet
aka: [blackened fish, blackened chicken, blackened salmon]
courses: [main]
cuisines: [cajun]
title: "Blackened {protein:1}[{veg:=corn:if} with {veg:=corn} Maque Choux| with {veg:plural}]"
sides: [side-potatoes, side-salad, side-bread, side-sauce]
slots:
  protein:
    pick: [catfish, snapper, salmon, chicken breast]
    accept: [_fish_fillet, _quick_meat, shrimp, scallop, tofu, tempeh]
    reject: [eel, gammon steak, duck breast, smoked haddock, cube steak]
    otherwise: [tofu]
    exact: true
    star: true
    amount: {any tofu: 450 g, default: 680 g}
    cut: {chicken breast, turkey breast: pounded to an even 1/2 inch, any tofu: cut into 1/2-inch slabs, pork tenderloin, beef tenderloin: cut into 3/4-inch medallions, any white_fish, any oily_fish: cut into portions, default: ""}
    size: {skirt steak: 1.2, any steak: whole, pork chop, chicken thigh: 1.3}
  cajun: {as: cajun_spice, optional: null, amount: 1 1/2 tbsp}
  paprika: {pick: [paprika], accept: [smoked paprika, garlic powder, onion powder, cayenne, white pepper, dried oregano, cumin, brown sugar], optional: 1, room: 4, each: true, amount: {paprika: 2 tsp, brown sugar: 1 tsp, default: 0.8 dose}, quiet: true}
  herb: {as: cajun_herb, accept: [dried basil, italian seasoning]}
  melted: {as: melted_butter, accept: [any butter, any oil], amount: 2 tbsp}
  veg: {pick: [corn], accept: [_quick_vegetable, _greens], reject: [_not_american_vegetable], optional: 1, room: 2, star: true, amount: 450 g}
  oil: {as: neutral_oil, amount: 1 tbsp, room: 0, when: veg}
  onion: {as: med_onion, when: veg, amount: 75 g}
  bell: {as: trinity_pepper, when: veg, optional: {by: veg, corn, okra: 1}}
  garlic: {as: med_garlic, when: veg, amount: {garlic: 2, default: 1 dose}}
  vinegar: {pick: [cider vinegar], accept: [any vinegar], when: veg, optional: {by: veg, any cabbage, any hardy_leaf, any mushroom: 1}, amount: 1 tbsp, quiet: true}
  cream: {pick: [cream], when: veg = corn, optional: {by: vinegar, none: 1}, amount: 1/4 cup, quiet: true}
  tops: {as: green_tops, amount: {scallion: 2, default: 1 dose}}
  wedges: {as: lime_wedges, pick: [lemon], accept: [lime]}
  grain: {optional: {by: veg, corn: 0, default: 1}}
  salt: {as: salt, amount: 1/2 tsp}
steps:
  - part: rice
  - {do: layer_sweat, add: [onion, bell], minutes: 5}
  - {do: layer, later: veg, join: true, until: just tender, how: "{veg:=any firm_veg, any hardy_leaf:if}covered, with a splash of water", minutes: 5}
  - {do: layer_bloom, when: veg, add: [garlic, cream, vinegar, salt], always: true, until: null, then: Cover and keep warm.}
  - {do: season, add: protein, say: "Pat {add} dry, brush with {melted} and coat all over with {cajun,paprika,herb,pepper}.", work: 3}
  - {do: sear, in: iron, from: board, add: protein, until: {any tofu: darkly crusted, default: "the crust is dark brown and {done}"},
     say: "Turn on the fan, and heat {vessel} over medium-high heat for 3 minutes. Add {add}, in batches if need be, and cook for {time:half} a side, until {until}."}
  - {do: serve, in: table, say: "[{protein:=any steak, any poultry_cut:if}Rest for 5 minutes, then slice thickly. ][Scatter with {tops}. ]Serve {protein:ref}[ over {veg:ref}][, with {grain,wedges}]."}
vessels: {iron: [a large cast-iron skillet, the cast-iron skillet], main_pan: [a wide saucepan, the saucepan]}
