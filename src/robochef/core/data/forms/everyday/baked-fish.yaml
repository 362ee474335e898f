family: roast
aka: [baked salmon, roast fish, roasted salmon, baked cod]
courses: [main]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, chinese, japanese, korean,
           thai, vietnamese]
title: "[{crumbs:=panko}-Crusted |{crumbs:if}Crumb-Topped |{cuisine}-Style |{paste:seed:1} |{spice:seed:!cayenne, red chile powder, red pepper flake, onion powder, any seed_spice:1} |{nutty:if}Brown Butter |{zest}[-{herb,garlic:1}] ]Baked {protein}[ with {hard,veg:plural}| with {acid:=any citrus_juice}[ and {fresh:1:plural}]]"
sides: [side-vegetable, side-salad, side-bread, side-sauce]
salt: 0.55
slots:
  protein:
    pick: [salmon, cod, haddock, trout, halibut]
    accept: [any white_fish, any oily_fish]
    reject: [_odd_seafood, tuna steak]
    star: true
    amount: 680 g
    prep: cut into portions and patted dry
    size: 0.8
  hard:
    pick: [baby potato]
    accept: [_hard_vegetable]
    reject: [_odd_vegetable]
    optional: {by: cuisine, plain, american, british, french, italian, greek, spanish: 1}
    room: 2
    star: true
    amount: 600 g
  veg:
    pick:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese: [broccolini, green bean]
      british, plain, american: [asparagus, broccoli, green bean]
      caribbean, cajun: [red bell pepper, okra]
      indian: [cauliflower, green bean]
      default: [cherry tomato, zucchini, red bell pepper]
    accept: [any firm_veg, any tender_veg, any mushroom, any onion, fennel, any tomato]
    reject: [_odd_vegetable, snow pea, samphire]
    optional: 1
    room: 2
    star: true
    amount: {any onion: 200 g, default: 450 g}
    cut: {any onion, fennel: cut into thin wedges}
    size: 0.85
  veg_oil: {as: cuisine_oil, room: 0, optional: {by: veg, none: {by: hard, none: 0, default: 1}, default: 1}}
  oil: {as: cuisine_oil, accept: [any oil, any butter, mayonnaise, pesto], prep: {any butter: melted}}
  garlic: {as: garlic, amount: 2}
  ginger: cuisine_ginger
  sauce: cuisine_sauce
  paste: cuisine_paste
  spice: {as: cuisine_rub, amount: {allspice: 1/2 tsp, smoked paprika, ras el hanout, baharat, chili powder, cajun seasoning: 2 tsp, default: 0.7 dose},
          prep: {sichuan peppercorn: finely ground, any seed_spice: lightly crushed}}
  spice2: cuisine_spice2
  chile: {as: cuisine_chile, optional: 0}
  herb: seafood_herb
  sweet: cuisine_sweet
  crumbs: {accept: [any crumb], optional: 0, amount: 1/2 cup}
  crumb_oil: {as: olive_oil, amount: 1 tbsp, room: 0, when: crumbs}
  acid: cuisine_acid
  nutty: {pick: [butter], exact: true, room: 0, optional: 1, when: [not acid, not sauce, not paste, not crumbs], amount: 3 tbsp}
  glaze: {pick: [sugar], room: 0, optional: 1, when: [not acid, not sweet, protein = any oily_fish], amount: 2 tsp}
  zest: {as: seed_zest, pick: {by: acid, lemon juice: [lemon zest], lime juice: [lime zest]}, optional: 0.7}
  fresh: cuisine_fresh
  brine: {as: cuisine_brine, pick: {by: cuisine, greek: [kalamata olive], italian, british, plain, american: [caper], moroccan, spanish: [green olive], french: [black olive]},
          optional: {by: sauce, any salty_sauce, any thick_sauce: 0, default: {by: cuisine, greek, italian, moroccan: 1, default: 0.4}}}
  cheese: {as: cuisine_cheese, pick: {by: cuisine, greek: [feta]}}
  crunch: cuisine_crunch
  drizzle: cuisine_drizzle
  side_pasta: {optional: 0}
  pasta_oil: {as: cuisine_oil, when: side_pasta, room: 0}
  grain:
    quiet: true
    optional:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese, indian, caribbean, cajun, mexican, moroccan, middle_eastern: {by: hard, none: {by: side_pasta, none: {by: side_bread, none: 1}}}
  salt: {as: salt, optional: {by: sauce, soy sauce, fish sauce: {by: veg, none: 0, default: 1}, default: 1},
         amount: {by: spice, cajun seasoning, taco seasoning, jerk seasoning, old bay seasoning, adobo seasoning, sazon, steak seasoning: 1/2 tsp,
                  default: {by: sauce, soy sauce, fish sauce: 1/4 tsp, default: {by: hard, none: {by: veg, none: 3/4 tsp, default: 1 tsp}, default: 1 tsp}}}}
  spray: seed_spray
  side_sauce: {pick: {by: cuisine, greek: [tzatziki], middle_eastern: [tahini sauce], spanish: [aioli], indian: [green chutney], mexican: [pico de gallo], caribbean: [mango chutney], cajun: [remoulade]}, exact: true, optional: 1}
steps:
  - part: rice
  - {do: grease, in: sheet, add: spray, say: "Coat {vessel} with {add}."}
  - {do: roast, add: hard, with: [veg_oil, salt], finish: false, when: hard, minutes: {beet: 30, baby potato: 20, default: 25}, until: nearly tender,
     say: "Toss [{add} and {veg:!asparagus, sugar snap pea, any tomato, green bean, broccolini, broccoli}|{add}] with {with} on {vessel} and roast until {until}, {time}."}
  - {do: stir, add: veg, when: hard, join: true, say: "[Add {add:=asparagus, sugar snap pea, any tomato, green bean, broccolini, broccoli} and toss together.]"}
  - {do: roast, when: [hard, "veg = green bean, broccoli, broccolini"], finish: false, minutes: 6, join: true, say: "Roast for {time:exact} more."}
  - {do: roast, add: veg, with: [veg_oil, salt], finish: false, when: [veg, not hard, "not veg = asparagus, sugar snap pea"], until: starting to soften,
     minutes: {any tomato, broccolini: 5, cauliflower, eggplant, fennel, any onion, brussels sprout: 15, default: 10}}
  - {do: toss, in: sheet, where: "on", add: veg, with: [veg_oil, salt], when: [not hard, "veg = asparagus, sugar snap pea"]}
  - {do: mix, in: small_bowl, add: [oil, garlic, ginger, chile, paste, spice, spice2, herb, sauce, sweet, glaze, zest, salt, pepper],
     say: "Stir {add} together in {vessel}.", meanwhile: true}
  - {do: roast, from: small_bowl, add: protein, finish: false, minutes: {sole, flounder, tilapia, trout, basa, mackerel: 8-10, monkfish: 15-18, halibut, swordfish: 12-14, default: 10-12}, until: "{protein:ref} is opaque and flakes easily (145°F)",
     say: "[{hard,veg:if}Make room on {vessel} for {add}|Lay {add} on {vessel}[{spray:if}| lined with parchment]] and spread the mixture on top.[ Toss {crumbs} with {crumb_oil} and press on.] Bake until {until}, {time}."}
  - {part: side-pasta, then: "Drain and toss with {pasta_oil}."}
  - {do: serve, in: sheet, before: "[Sprinkle with {acid,drizzle}. ][Cook {nutty} in a small pan until the foam is flecked with brown, about 3 minutes, and spoon it over {protein:ref}.]", add: [brine, cheese, crunch, fresh], how: "[over {side_pasta:ref}, with all the pan juices|with {grain:ref}]{grain,side_pasta:if}"}
