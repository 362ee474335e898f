family: breaded
aka: [breaded, cutlets, schnitzel, milanese, crispy chicken, chicken tenders, breaded fish, fried chicken]
courses: [main]
cuisines: [plain, american, british, french, italian, greek, spanish, cajun, mexican]
title: "[{crumbs:=cornflake:if}Cornflake-Crusted |{crumbs:=stuffing mix:if}Stuffing-Crusted |{crust:1}-Crusted |{cuisine}-Style Crispy |Crispy [{spice:seed:!cayenne, red chile powder, red pepper flake, onion powder:1} ]][{protein:=chicken tender} Tenders|{protein:=chicken thigh} Thighs|{protein:=pork loin, pork tenderloin} [{crust:=any hard_cheese:if}Milanese|Schnitzel]|{protein:=any poultry_cut, any chop} Cutlets|{protein:=any tender_veg, any tofu} Cutlets|{protein:plural}][ with {leaves:plural}]"
sides: [rice, side-potatoes, side-pasta, side-vegetable, side-bread, side-sauce]
salt: 0.7
slots:
  protein:
    pick: [chicken breast, pork chop, chicken tender, cod]
    accept: [any poultry_cut, any chop, any white_fish, shrimp, cube steak, tofu, eggplant, zucchini, green tomato]
    reject: [duck breast, lamb chop, gammon steak]
    exact: true
    otherwise: [eggplant]
    star: true
    amount: {any tofu, any tender_veg: 450 g, default: 600 g}
    cut:
      chicken tender, shrimp, cube steak: ""
      any white_fish: cut into portions
      any tofu, any tender_veg: cut into 1/2-inch slices
      default: sliced and pounded 1/2 inch thick
    size: {any white_fish, any chop: 1.2, eggplant, any tofu: 0.7, chicken thigh: 1, any poultry_cut: 0.85, default: 1}
  flour: {as: flour, accept: [any flour], amount: 1/3 cup}
  egg: {pick: [egg], accept: [buttermilk, mayonnaise, milk], exact: true, otherwise: [oat milk, rice milk, water], amount: {egg: 2, default: 1/2 cup}}
  sauce: {pick: [dijon mustard], accept: [any mustard, any hot_sauce, worcestershire sauce], optional: {by: cuisine, french: 1}}
  crumbs:
    pick: [panko, breadcrumb]
    accept: [any crumb, saltine, butter cracker, cheese cracker, pretzel, tortilla chip, potato chip, cornflake, stuffing mix]
    amount: 1 1/2 cup
    prep: {any cracker, cornflake, stuffing mix: finely crushed}
  crust: {pick: [parmesan], accept: [any hard_cheese, pecan, almond, walnut, pistachio, hazelnut, sesame seed, desiccated coconut], room: 2, exact: true,
          optional: {by: cuisine, italian: 1, plain: 0.4}, amount: 1/2 cup, cut: {any nut: finely chopped}}
  spice:
    as: cuisine_rub
    pick: {by: cuisine, cajun: [cajun seasoning], mexican: [chili powder], spanish: [smoked paprika], plain, american: [garlic powder, paprika]}
  herb:
    pick: {by: cuisine, italian, greek: [dried oregano], french: [herbes de provence], british: {by: protein, any white_fish, shrimp: [parsley], default: [dried sage]}}
    accept: [_cooking_herb, parsley, dill, basil, garlic]
    optional: 1
    room: 2
  zest: seed_zest
  oil: {as: neutral_oil, amount: 1/2 cup}
  leaves:
    pick: [arugula, watercress]
    reject: [frozen spinach, brussels sprout]
    cut: {any cabbage: very finely shredded}
    accept: [any salad_leaf, cabbage, red cabbage, napa cabbage, savoy cabbage, coleslaw mix, radish, cherry tomato, cucumber, fennel]
    optional: 1
    room: 2
    amount: {any salad_leaf: 115 g, default: 280 g}
  leaf_oil: {as: olive_oil, amount: 1 tbsp, when: leaves, room: 0}
  leaf_acid: {pick: [lemon juice], optional: 1, amount: {by: leaves, any cabbage: 1 1/2 tbsp, default: 2 tsp}, when: leaves, room: 0}
  leaf_salt: {pick: [salt], optional: 1, amount: {by: leaves, any salad_leaf: 1 pinch, default: 1/4 tsp}, when: leaves, room: 0}
  lemon: {pick: {by: cuisine, mexican: [lime], default: [lemon]}, accept: [lemon, lime], optional: 1, amount: 1}
  dip: {pick: [mayonnaise], accept: [any mayonnaise, any table_sauce, greek yogurt, sour cream, ranch dressing, blue cheese dressing, barbecue sauce, marinara sauce],
        optional: {by: cuisine, italian: 0, default: 1}, amount: 1/3 cup, quiet: true}
  dip_flavor:
    pick: {by: cuisine, cajun: [hot sauce], mexican: [chipotle in adobo], spanish, greek: [garlic], default: {by: protein, any white_fish, shrimp: [caper], default: [dijon mustard]}}
    optional: 1
    when: dip = mayonnaise, any yogurt, any sour_cream
    room: 0
    amount: {garlic: 1, default: 1 tbsp}
    cut: {caper: chopped}
  dip_honey: {pick: [honey], accept: [maple syrup], optional: {by: cuisine, french: 0, default: {by: dip_flavor, any mustard: 1}}, when: dip, amount: 1 tbsp}
  salt: {as: salt, amount: {by: spice, cajun seasoning, taco seasoning, jerk seasoning, old bay seasoning, adobo seasoning, sazon, steak seasoning: 1/4 tsp,
                          default: {by: crumbs, any cracker, stuffing mix: 1/4 tsp, default: {by: protein, shrimp: 1/4 tsp, default: {by: crust, any hard_cheese: 1/2 tsp, default: 3/4 tsp}}}}}
steps:
  - {do: mix, in: small_bowl, add: [dip, dip_flavor, dip_honey], when: dip_flavor, say: "For the sauce, stir {add} together in {vessel}."}
  - {do: do, in: board, work: 3, when: egg = water,
     say: "Whisk {flour,egg,sauce} to a thin batter in a shallow dish. [{crust,spice,herb,zest:if}Mix|Spread] {crumbs,crust,spice,herb,zest} in another."}
  - {do: do, in: board, work: 3, when: not egg = water,
     say: "Set out three shallow dishes. Put {flour} in the first and [beat {egg} with {sauce}|{egg:=egg:if}beat {egg}|pour {egg}] in the second. [{crust,spice,herb,zest:if}Mix|Spread] {crumbs,crust,spice,herb,zest} in the third."}
  - {do: season, add: protein, work: 6, then: "Coat each piece in [{egg:=water:if}the batter|{flour:ref}, then {egg:ref}], then the crumbs, pressing them on firmly."}
  - {do: sear, in: skillet, from: board, fat: oil, add: protein, to: rack, work: 6,
     say: "Heat {fat} in {vessel} over medium-high heat until a crumb sizzles at once. Fry {add} in batches for {time:half} a side, until {until}. Drain on {vessel:to}.",
     until: {any tofu, any tender_veg: deep golden and crisp, any chop, any steak, any white_fish: deep golden and cooked through (145°F), any shellfish: golden and opaque, default: deep golden and cooked through (165°F)}}
  - {do: serve, in: platter, say: "[Toss {leaves} with {leaf_oil,leaf_acid,leaf_salt} and pile alongside. ]Serve at once[{dip_flavor:if} with the sauce[ and {lemon}]| with {dip}[ and {lemon}]|, with {lemon} to squeeze over]."}
