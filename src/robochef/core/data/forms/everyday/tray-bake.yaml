family: roast
aka: [tray bake, traybake, sheet pan, sheet pan dinner, roast]
courses: [main]
cuisines: [plain, american, italian, greek, french, british, spanish, moroccan, middle_eastern, cajun]
title: "Sheet-Pan [{glaze:seed:1} |{spice:seed:1} |{spice:=any spice_blend, any paste:1} |{zest}[ and {herb:1}] ]{protein:plural}[{protein:=pork chop, lamb chop:if} Chops][ with {hard,veg:plural}]"
sides: [rice, tahini-drizzle, side-salad, side-bread, side-sauce]
salt: 0.5
slots:
  protein:
    pick: [bone-in chicken thigh, chicken drumstick, salmon, italian sausage]
    accept: [any poultry_bone_in, any poultry_cut, any sausage, any smoked_sausage, any chop, _quick_seafood, any frying_cheese, any tofu, chickpea]
    reject: [_odd_seafood, duck breast, frog leg, squid, scallop, tuna steak, soy chorizo, gammon steak]
    exact: true
    otherwise: [chickpea]
    star: true
    amount: {any poultry_bone_in: 1000 g, chickpea: 2 can, any tofu, any frying_cheese, any smoked_sausage, any sausage: 450 g, default: 680 g}
    cut: {any poultry_cut, any chop: "", any white_fish, any oily_fish: cut into portions}
    size: {lamb chop, pork tenderloin: 1, pork loin: 0.8, chicken breast, pork chop: 1.1, any poultry_cut, any chop: whole, any white_fish, any oily_fish: 1}
  hard:
    pick: {by: protein, any white_fish, any oily_fish, any shellfish: [baby potato], default: [baby potato, potato, sweet potato]}
    accept: [_hard_vegetable]
    reject: [_odd_vegetable]
    optional: 1
    room: 2
    star: true
    amount: 600-700 g
  veg:
    pick: [red onion, red bell pepper, broccoli, zucchini, cauliflower, fennel, cherry tomato, brussels sprout]
    accept: [any firm_veg, any tender_veg, any mushroom, any onion, fennel, any tomato, any cabbage, any orchard_fruit, any stone_fruit, grape]
    reject: [_odd_vegetable, coleslaw mix, broccoli slaw]
    count: 1-2
    room: 3
    star: true
    each: true
    amount: {onion, fennel: 1, any onion: 170 g, default: {by: hard, none: 450 g, default: 300 g}}
    cut: {any onion, fennel, any cabbage, any orchard_fruit, any stone_fruit: cut into wedges, any mushroom: halved, bell pepper: cut into wide strips}
  oil: {as: olive_oil, amount: 1/4 cup}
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
    optional: {by: cuisine, plain: 0.3, italian: 0.5, default: 1}
    room: 2
    amount: 1.2-1.8 dose
  herb:
    pick:
      by: cuisine
      greek: [dried oregano]
      french: [thyme, herbes de provence]
      british: [thyme, rosemary, sage]
      italian, plain, american: [rosemary, thyme]
      spanish, cajun: [thyme]
    accept: [_cooking_herb]
    optional: 1
    room: 2
    amount: 1-1.2 dose
  glaze:
    pick: {by: cuisine, french, british: [dijon mustard]}
    accept: [any mustard, honey, maple syrup, balsamic vinegar]
    optional: 0.9
    room: 2
    amount: {any syrup: 2 tbsp, default: 1 tbsp}
    each: true
  acid: {as: lemon_juice, pick: {by: cuisine, spanish: [sherry vinegar], default: [lemon juice]}, amount: {any vinegar: 1 tbsp, default: 2 tbsp}}
  zest: {as: seed_zest, pick: {by: acid, lemon juice: [lemon zest], lime juice: [lime zest]}, optional: 1, amount: 2 tsp}
  brine: {pick: {by: cuisine, greek: [kalamata olive], spanish, moroccan: [green olive], italian: [caper]}, accept: [olive, caper],
          optional: {by: veg, any orchard_fruit, any stone_fruit, grape: 0, default: 0.7}}
  cheese: {as: seed_cheese, pick: {by: cuisine, greek: [feta]}, accept: [any crumbly_cheese, any hard_cheese], optional: 1}
  crunch: seed_crunch
  fresh:
    as: fresh_herb
    pick: {by: cuisine, italian: [basil, parsley], moroccan: [cilantro, mint], greek: [dill, parsley], default: [parsley]}
    accept: [any soft_herb, any scallion]
    optional: 1
  cream: {pick: {by: cuisine, middle_eastern, moroccan: [greek yogurt], spanish: [aioli]}, accept: [any yogurt, any sour_cream, pesto, hummus], optional: 1,
          quiet: true, amount: 1/2 cup}
steps:
  - {do: mix, in: bowl, add: [oil, garlic, zest, spice, herb, glaze, salt, pepper], say: "Stir {add} together in {vessel}."}
  - {do: do, work: 3, join: true, say: "Coat {hard,veg:ref} in the mixture and lift out, then coat {protein:ref} in what is left."}
  - {do: roast, from: bowl, later: [protein, hard, veg], minutes: 15,
     say: "Spread {add} on {vessel} and roast[ until {until}, {time}| for {time}].",
     next: "Add {add} and roast[ until {until}, {time:exact} more| for {time}]."}
  - {do: serve, add: [brine, cheese, crunch, fresh], before: "[Sprinkle with {acid}.]", with: cream}
