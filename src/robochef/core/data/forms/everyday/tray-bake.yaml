family: roast
aka: [tray bake, traybake, sheet pan, sheet pan dinner, roast]
courses: [main]
cuisines: [plain, american, italian, greek, french, british, spanish, moroccan, middle_eastern, cajun]
title: "Sheet-Pan [{glaze:seed:=any syrup:1}-Glazed |{glaze:seed:1} |{spice:seed:!cayenne, red chile powder, red pepper flake, onion powder:1} |{spice:=any spice_blend, any paste, smoked paprika:1} |{zest}[-{herb:1}] ]{protein:plural}[{protein:=pork chop:if} Chops][ with {hard,veg:plural}]"
sides: [rice, side-salad, side-bread, side-sauce]
vessels: {sheet: ["a large rimmed baking sheet (or two, if it is crowded)", the baking sheet]}
slots:
  protein:
    pick: [bone-in chicken thigh, chicken drumstick, salmon, italian sausage]
    accept: [any poultry_bone_in, any poultry_cut, any sausage, any smoked_sausage, any chop, _quick_seafood, any frying_cheese, any tofu, chickpea]
    reject: [_odd_seafood, duck breast, frog leg, squid, scallop, tuna steak, soy chorizo, gammon steak, lamb chop, pork loin, turkey leg, duck leg, veal cutlet]
    exact: true
    otherwise: [chickpea]
    star: true
    amount: {any poultry_bone_in: 1000 g, chickpea: 2 can, any tofu, any frying_cheese, any smoked_sausage, any sausage: 450 g, default: 680 g}
    cut: {pork chop: about 1 inch thick, any poultry_cut, any chop: "", any white_fish, any oily_fish: cut into portions}
    size: {chicken breast, turkey breast: 1.1, pork chop, chicken cutlet, chicken tender, turkey cutlet, any smoked_sausage, any frying_cheese: 0.8, default: 1}
  hard:
    pick: {by: protein, any white_fish, any oily_fish, any shellfish: [baby potato], default: {by: cuisine, greek, spanish, italian, french, british: [baby potato, potato], default: [baby potato, potato, sweet potato]}}
    accept: [_hard_vegetable]
    reject: [_odd_vegetable]
    optional: 1
    room: 2
    star: true
    amount: 600-700 g
  veg:
    pick: {by: cuisine, greek, spanish, italian, french: [red onion, red bell pepper, zucchini, fennel, cherry tomato], moroccan, middle_eastern: [red onion, cauliflower, red bell pepper],
           cajun: [red onion, red bell pepper, okra], british: [red onion, broccoli, brussels sprout], default: [red onion, red bell pepper, broccoli, zucchini, cauliflower, fennel, cherry tomato, brussels sprout]}
    accept: [any firm_veg, any tender_veg, any mushroom, any onion, fennel, any tomato, any cabbage, any orchard_fruit, any stone_fruit, grape]
    reject: [_odd_vegetable, coleslaw mix, broccoli slaw]
    count: 1-2
    room: 3
    star: true
    each: true
    amount: {pearl onion: 250 g, onion, fennel: 1, any onion: 170 g, default: {by: hard, none: 450 g, default: 300 g}}
    cut: {pearl onion: "", any onion, fennel, any cabbage, any orchard_fruit, any stone_fruit: cut into wedges, any mushroom, fig, cherry, apricot, cherry tomato: halved, tomato: cut into wedges, bell pepper: cut into wide strips}
    size: {any onion, fennel, cauliflower, eggplant: 0.85, any tomato, any stone_fruit, broccolini: 0.7}
  oil: {as: olive_oil, amount: {by: protein, any sausage, any smoked_sausage: {by: hard, none: 2 tbsp, default: 1/4 cup}, default: {by: hard, none: 1/4 cup, default: 1/3 cup}}}
  garlic: {as: garlic, accept: [ginger], room: 2, optional: 0.8}
  spice:
    pick:
      by: cuisine
      spanish: [smoked paprika]
      moroccan: [ras el hanout, harissa]
      middle_eastern: ["za'atar", baharat]
      cajun: [cajun seasoning]
      italian: [fennel seed]
      plain, american: [smoked paprika, cumin]
    accept: [_savory_spice, harissa, miso]
    reject: [_odd_spice, curry leaf, panch phoron, fenugreek seed, sichuan peppercorn]
    optional: {by: protein, any sausage, any smoked_sausage: {by: cuisine, plain, american, italian: 0, default: 1}, default: {by: cuisine, plain: 0.3, italian: 0.5, default: 1}}
    room: 2
    amount: 1.2-1.8 dose
  herb:
    pick:
      by: cuisine
      greek: [dried oregano]
      french: [thyme, herbes de provence]
      british: [thyme, rosemary, sage]
      italian, plain, american: {by: protein, any white_fish, any oily_fish, shrimp: [thyme], default: [rosemary, thyme]}
      spanish, cajun: [thyme]
    accept: [_cooking_herb]
    optional: {by: spice, cajun seasoning: 1, any spice_blend, any paste: 0, default: 1}
    room: 2
    amount: {any woody_herb: 1 tbsp, default: 1-1.2 dose}
  glaze:
    pick: {by: cuisine, french, british: [dijon mustard]}
    accept: [any mustard, honey, maple syrup, balsamic vinegar]
    optional: 0.9
    room: 2
    amount: {any syrup: 2 tbsp, default: 1 tbsp}
    each: true
  acid: {as: lemon_juice, pick: {by: cuisine, spanish: [sherry vinegar], default: [lemon juice]}, amount: {any vinegar: 1 tbsp, default: 2 tbsp}}
  swirl: {pick: [butter], exact: true, room: 0, optional: 1, when: [not acid, not glaze, "not protein = any sausage, any smoked_sausage"], amount: 2 tbsp}
  zest: {as: seed_zest, pick: {by: acid, lemon juice: [lemon zest], lime juice: [lime zest]}, optional: 1, amount: 2 tsp}
  brine: {pick: {by: cuisine, greek: [kalamata olive], spanish, moroccan: [green olive], italian: [caper]}, accept: [olive, caper],
          optional: {by: veg, any orchard_fruit, any stone_fruit, grape: 0, default: 0.7}}
  cheese: {as: seed_cheese, pick: {by: cuisine, greek: [feta]}, accept: [any crumbly_cheese, any hard_cheese],
           optional: {by: protein, any frying_cheese: 0, default: 1}, amount: {any hard_cheese: 45 g, default: 85 g}}
  coat: {accept: [flaxseed, hemp seed, sesame seed, any crumb], optional: 0, when: "not protein = any sausage, any smoked_sausage, chickpea", amount: {any crumb: 1/2 cup, default: 3 tbsp}}
  crunch: {as: cuisine_crunch, optional: 0, accept: [any nut, pumpkin seed, sunflower seed]}
  fresh:
    as: fresh_herb
    pick: {by: cuisine, italian: [basil, parsley], moroccan: [cilantro, mint], greek: [dill, parsley], default: [parsley]}
    accept: [any soft_herb, any scallion]
    optional: 1
  cream: {pick: {by: cuisine, spanish: [aioli]}, accept: [any sour_cream, pesto, hummus], exact: true, optional: 1, quiet: true, amount: 1/2 cup}
  yogurt: {optional: {by: cream, none: {by: cuisine, middle_eastern, moroccan: 1, plain, american, greek, british: {by: protein, any white_fish, any oily_fish, any poultry_cut: 1}}}}
  yogurt_herb: {pick: {by: cuisine, moroccan, middle_eastern: [mint], default: [dill]}, amount: {any soft_herb: 2 tbsp, default: 1 tsp}}
  yogurt_cucumber: {optional: {by: cuisine, greek: 1}}
  tahini: {optional: {by: cream, none: {by: yogurt, none: {by: protein, chickpea, any tofu: 1}}}}
  salt: {as: salt,
         amount: {by: spice, cajun seasoning, taco seasoning, jerk seasoning, old bay seasoning, adobo seasoning, sazon, steak seasoning: 1/2 tsp,
                  default: {by: protein, any sausage, any smoked_sausage, any frying_cheese, shrimp: 1/2 tsp, any poultry_bone_in: {by: brine, none: 1 1/2 tsp, default: 1 tsp},
                            default: {by: brine, none: 1 tsp, default: 3/4 tsp}}}}
  spray: seed_spray
steps:
  - {do: grease, in: sheet, add: spray, say: "Coat {vessel} with {add}."}
  - {do: mix, in: bowl, add: [oil, garlic, zest, spice, herb, salt, pepper], say: "Stir {add} together in {vessel}."}
  - {do: do, work: 3, join: true, say: "Coat {protein:ref} in a third of the mixture, and toss {hard,veg:ref} with the rest[{hard:if}, keeping each kind separate].[ Brush {glaze} over {protein:ref} only.][ Press {coat} onto {protein:ref}.]"}
  - {do: roast, from: bowl, add: [hard, protein], when: "protein = any poultry_bone_in, any sausage, any tofu, chickpea", finish: false, minutes: {by: protein, any poultry_bone_in: 15, default: 10},
     say: "[Spread {hard} on {vessel}, set {protein:=any poultry_bone_in:!chicken drumstick, chicken wing} alongside, skin side up,|Spread {add} on {vessel}] and roast for {time:exact}."}
  - {do: roast, from: bowl, add: hard, when: [hard, "not protein = any poultry_bone_in, any sausage, any tofu, chickpea"], finish: false, minutes: 15,
     say: "Spread {add} on {vessel} and roast for {time:exact}."}
  - {do: roast, from: bowl, later: veg, when: "protein = any poultry_bone_in, any sausage, any tofu, chickpea", minutes: 20-25,
     until: {by: protein, chickpea, any tofu: everything is tender and well browned, default: "{done}"},
     say: "[[Turn {protein:=any sausage, any tofu:ref}[ and stir {hard:ref}]|Stir {hard:ref}][, add {add}] and roast|Add {add} and roast|Roast][ until {until}, {time}| for {time} more].",
     next: "Add {add} and roast[ until {until}, {time:exact} more| for {time}]."}
  - {do: roast, from: bowl, later: [protein, veg], when: "not protein = any poultry_bone_in, any sausage, any tofu, chickpea", minutes: {by: hard, none: 10, default: 20-22},
     say: "[Turn {hard:ref}[, add {add}] and roast|Spread {add} on {vessel} and roast][ until {until}, {time}| for {time}].",
     next: "Make room for {add} and roast[ until {until}, {time:exact} more| for {time}]."}
  - {do: stir, add: brine, join: true, say: "Scatter in {add} for the last 5 minutes."}
  - {part: tahini-drizzle, say: "While it roasts, make the sauce: whisk {add} in {vessel} until smooth and pourable."}
  - {part: garlic-yogurt, say: "[{tahini:if}Stir {add} into the sauce|While it roasts, make the sauce: stir {add} together in {vessel}]."}
  - {do: serve, in: sheet, add: [cheese, crunch, fresh], before: "[Rest {protein:=pork tenderloin:ref} for 5 minutes and slice it. ][Sprinkle everything with {acid}.][Dot {vessel} with {swirl} and a splash of hot water, scrape up the browned bits and turn everything in the juices.]",
     how: "{yogurt,tahini:if}with the sauce[ and {cream}]",
     say: "[Scatter {add} over the top and serve|Serve][ {how}| with {cream}]."}
